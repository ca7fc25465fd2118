package dev.snakekit.battlesnake;

import static dev.snakekit.battlesnake.BattlesnakeVariant.HAZARD;
import static dev.snakekit.battlesnake.BattlesnakeVariant.HEALTH;
import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BattlesnakeVariantTest {
    private static final BattlesnakeVariant NO_NEW_FOOD = new BattlesnakeVariant(0, 0, 14, 0, false);

    private static Game game(BattlesnakeVariant variant, String text) {
        Rules drawn = Game.parse(text.replace('~', '.')).rules();
        return Game.parse(text, Ruleset.rules(drawn.board(), drawn.players(), variant), 0);
    }

    private static Game game(String text) {
        return game(NO_NEW_FOOD, text);
    }

    private static void step(Game game, Direction... moves) {
        game.step(moves);
    }

    private static void setHealth(Game game, int player, int health) {
        game.edit(NO_NEW_FOOD, 0, world -> world.setGauge(HEALTH, player, health));
    }

    private static void putHazards(Game game, int x, int y, int count) {
        game.edit(
                NO_NEW_FOOD, 0, world -> world.put(HAZARD, game.rules().board().index(x, y), count));
    }

    @Test
    void anEatersTailLeavesAndThenStaysForATurn() {
        Game game = game("rr>*.\n.....");
        step(game, RIGHT);
        assertThat(game.toString()).startsWith(".rr>.");
        assertThat(game.gauge(HEALTH, 0)).isEqualTo(100);
        step(game, RIGHT);
        assertThat(game.toString()).startsWith(".rrr>");
        assertThat(game.gauge(HEALTH, 0)).isEqualTo(99);
    }

    @Test
    void anEatersTailMayBeFollowedButNotOnTheNextTurn() {
        Game game = game("rr>rr>*.\n........");
        step(game, RIGHT, RIGHT);
        assertThat(game.isOver()).isFalse();
        step(game, RIGHT, RIGHT);
        assertThat(game.winner()).hasValue(1);
    }

    @Test
    void turningBackHitsTheNeck() {
        Game game = game("rr>.\n....");
        assertThat(game.isSafe(0, LEFT)).isFalse();
        assertThat(game.step(LEFT)).isEqualTo(Outcome.HIT_SELF);
    }

    @Test
    void theLastPointOfHealthReachesFoodAndNothingElse() {
        Game game = game("rr>*\n....");
        setHealth(game, 0, 1);
        assertThat(game.copy().step(RIGHT)).isEqualTo(Outcome.ATE);
        assertThat(game.isSafe(0, DOWN)).isFalse();
        step(game, DOWN);
        assertThat(game.snake().cause()).isEqualTo("starved");
    }

    @Test
    void theStarvedAndThoseOffTheBoardObstructNobody() {
        Game starving = game("rr>.\n.^..\n.u..\n.u..");
        Game leaving = starving.copy();
        Game living = starving.copy();
        setHealth(starving, 0, 1);
        step(starving, RIGHT, UP);
        step(leaving, UP, UP);
        step(living, RIGHT, UP);
        assertThat(starving.winner()).hasValue(1);
        assertThat(leaving.winner()).hasValue(1);
        assertThat(living.winner()).hasValue(0);
    }

    @Test
    void aSnakeThatCollidesStillObstructsAndNoneLeftIsADrawWhateverTheScores() {
        Game game = game("rr>*.\n.....\n..^..\n..u..\n..u..");
        step(game, RIGHT, UP);
        step(game, LEFT, UP);
        assertThat(game.isOver()).isTrue();
        assertThat(game.winner()).isEmpty();
    }

    @Test
    void equalHeadsDieAndTheirFoodGoes() {
        Game game = game("rr>*<ll\n.......\nrr>....\nrr>....");
        step(game, RIGHT, LEFT, RIGHT, RIGHT);
        assertThat(game.snake(0).isAlive()).isFalse();
        assertThat(game.snake(1).isAlive()).isFalse();
        assertThat(game.food()).isEmpty();
        assertThat(game.gauge(HEALTH, 0)).isZero();
    }

    @Test
    void aSegmentThatIsStillStackedWinsAMeetingOfHeads() {
        Game game = game("rr>*..<ll\n.........");
        step(game, RIGHT, LEFT);
        step(game, RIGHT, LEFT);
        assertThat(game.winner()).hasValue(0);
    }

    @Test
    void eachHazardOnACellCostsHealthUnlessFoodIsThere() {
        Game game = game("rr>.*.\n......");
        putHazards(game, 3, 0, 2);
        putHazards(game, 4, 0, 1);
        putHazards(game, 5, 0, 8);
        step(game, RIGHT);
        assertThat(game.gauge(HEALTH, 0)).isEqualTo(100 - 1 - 28);
        step(game, RIGHT);
        assertThat(game.gauge(HEALTH, 0)).isEqualTo(100);
        step(game, RIGHT);
        assertThat(game.snake().cause()).isEqualTo("hazard");
    }

    @Test
    void aConstrictorsTailNeverLeaves() {
        Game game = game(new BattlesnakeVariant(0, 0, 14, 0, true), "rr>...\n....*.");
        assertThat(game.food()).isEmpty();
        step(game, RIGHT);
        step(game, RIGHT);
        assertThat(game.toString()).startsWith("rrrr>.");
        assertThat(game.gauge(HEALTH, 0)).isEqualTo(100);
    }

    @Test
    void foodFallsOnlyWhereNoHeadIsBesideIt() {
        Game game = game(new BattlesnakeVariant(0, 99, 14, 0, false), "rr>..\n.....");
        step(game, RIGHT);
        assertThat(game.toString()).startsWith("*rr>.\n***.*");
    }

    @Test
    void aChanceOf15AddsFoodOn14TurnsOf100() {
        Game start = game(new BattlesnakeVariant(), "rr>..\n*....");
        Game game = start.copy();
        int added = 0;
        for (int seed = 0; seed < 50_000; seed++) {
            game.copyFrom(start, seed);
            game.step(RIGHT);
            added += game.foodCount() - 1;
        }
        assertThat(added).isBetween(6_750, 7_250);
    }

    @Test
    void royaleCoversOneSideAtATimeUntilNoCellIsLeft() {
        Rules rules = Ruleset.rules(Board.wrapping(7, 7), 1, new BattlesnakeVariant(0, 0, 0, 2, false));
        Game game = Game.start(rules, 1);
        game.step(UP);
        assertThat(game.itemCount(HAZARD)).isZero();
        game.step(UP);
        assertThat(game.itemCount(HAZARD)).isEqualTo(7);
        while (game.ticks() < 90) {
            game.step(UP);
        }
        assertThat(game.itemCount(HAZARD)).isEqualTo(49);
    }

    @Test
    void theEnginesShortcutChangesNoGame() {
        Game quick = Game.start(Ruleset.rules(Board.walled(11, 11), 3, NO_NEW_FOOD), 0);
        // A zone that never comes to shrink keeps the variant awake.
        Game full = Game.start(Ruleset.rules(Board.walled(11, 11), 3, new BattlesnakeVariant(0, 0, 14, 999, false)), 0);
        Random random = new Random(1);
        Direction[] moves = new Direction[3];
        int starved = 0;
        for (int seed = 0; seed < 200; seed++) {
            quick.restart(seed);
            full.restart(seed);
            while (!full.isOver()) {
                Arrays.setAll(
                        moves,
                        player -> Stream.generate(() -> Direction.values()[random.nextInt(4)])
                                .filter(move -> full.isSafe(player, move) || random.nextInt(100) == 0)
                                .findFirst()
                                .orElseThrow());
                quick.step(moves);
                full.step(moves);
                assertThat(quick).hasToString(full.toString());
                assertThat(quick.gauge(HEALTH, 0)).isEqualTo(full.gauge(HEALTH, 0));
            }
            starved += quick.snake(0).cause().equals("starved") ? 1 : 0;
        }
        assertThat(starved).isPositive();
    }

    @Test
    void parametersMakeTheSameVariantAgain() {
        for (Ruleset ruleset : Ruleset.values()) {
            assertThat(NO_NEW_FOOD.create(ruleset.variant().parameters())).isEqualTo(ruleset.variant());
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NO_NEW_FOOD.create(Map.of("speed", "1")))
                .withMessageContaining("speed");
    }
}
