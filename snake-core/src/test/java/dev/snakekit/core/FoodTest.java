package dev.snakekit.core;

import static dev.snakekit.core.Boards.assertTick;
import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FoodTest {
    private static final Rules CRUISE = Rules.builder()
            .board(Board.wrapping(10, 200))
            .start(new Cell(0, 0), RIGHT, 1)
            .bonus(BonusRules.STANDARD)
            .build();
    private static final BonusRules RICHEST = new BonusRules(1, 1, List.of(new BonusRules.Kind(1, 1_000_000)));

    @Test
    void foodLiesInNoSealedPocketAndNoDeadEnd() {
        Game game = Boards.game("""
                >..#..
                ...#..
                #.####
                #...##
                """, rules -> rules.foodCount(100));
        assertThat(game).hasToString("""
                >**#..
                ***#..
                #.####
                #...##
                """);
    }

    @Test
    void aRandomStartPlaysInTheFirstOfTheLargestRooms() {
        Board rooms = Game.parse("""
                >.#...#...
                *.#...#...
                """).rules().board();
        Rules rules = Rules.builder().board(rooms).randomStart(1).build();
        assertThat(rules.playableCount()).isEqualTo(6);
        assertThat(rules.isPlayable(3, 0)).isTrue();
    }

    @Test
    void aDeadEndIsFoundThroughAPortalToo() {
        Game game = Boards.game("""
                >..#.#
                ...#.#
                #.####
                #@####
                portal: 1,3 > 4,0
                """, rules -> rules.foodCount(100));
        assertThat(game.food()).hasSize(5).allMatch(cell -> cell.y() < 2 && cell.x() < 3);
    }

    @Test
    void missingFoodAppearsAsSoonAsThereIsRoom() {
        assertTick("""
                rrd | *rd
                **v | **d
                ##. | ##v
                """, rules -> rules.foodCount(9), DOWN);
    }

    @Test
    void aBonusAddsPointsAndNoLength() {
        Game game = assertTick("""
                r>$ | .r>
                *.. | *..
                """, RIGHT);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.ATE_BONUS);
        assertThat(game.snake().score()).isEqualTo(2);
        assertThat(game.foodEaten()).isZero();
    }

    @Test
    void foodTakesTheBonusCellIfNoOtherIsLeft() {
        Game game = assertTick("""
                rrd | rrd
                $*v | *<l
                """, LEFT);
        assertThat(game.bonus()).isEmpty();
    }

    @Test
    void theStandardBonusAppearsEvery120TicksAndLasts70() {
        Game game = cruising(0);
        for (int tick = 1; tick <= 400; tick++) {
            game.step(RIGHT);
            int age = tick % 120;
            assertThat(game.bonus().map(Bonus::ticksLeft).orElse(0))
                    .as("tick %d", tick)
                    .isEqualTo(tick >= 120 && age < 70 ? 70 - age : 0);
        }
    }

    @Test
    void aBonusCanBeEatenOnItsLastTickAndNoLater() {
        String board = ">.$\n*..";
        for (int lifetime = 1; lifetime <= 2; lifetime++) {
            BonusRules bonus = new BonusRules(9, lifetime, BonusRules.STANDARD.kinds());
            Game game = Boards.game(board, rules -> rules.bonus(bonus));
            game.step(RIGHT);
            assertThat(game.step(RIGHT)).isEqualTo(lifetime == 2 ? Outcome.ATE_BONUS : Outcome.MOVED);
        }
    }

    @Test
    void theStandardKindsComeWithTheirChances() {
        int[] byPoints = new int[11];
        LongStream.range(0, 4000).mapToObj(FoodTest::cruising).forEach(game -> {
            while (game.bonus().isEmpty()) {
                game.step(RIGHT);
            }
            byPoints[game.bonus().orElseThrow().points()]++;
        });
        int[] percent = {0, 0, 30, 20, 20, 20, 0, 0, 0, 0, 10};
        for (int points = 0; points < percent.length; points++) {
            assertThat(byPoints[points]).isCloseTo(40 * percent[points], within(percent[points] * 6));
        }
    }

    @Test
    void aScoreStopsAtTheLargestInt() {
        Game game = Boards.game(">.\n*.\nedges: wrap", rules -> rules.bonus(RICHEST));
        for (int tick = 0; tick < 20_000; tick++) {
            game.step(RIGHT);
        }
        assertThat(game.snake().score()).isEqualTo(Integer.MAX_VALUE);
    }

    /** A snake that circles the top row, where few of the bonuses fall. */
    private static Game cruising(long seed) {
        return Game.start(CRUISE, seed);
    }
}
