package dev.snakekit.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RivalTest {
    private static final Rules DUEL =
            Rules.builder().board(Board.walled(12, 10)).players(2).build();

    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
    void eachBeatsTheOneBelowInSeventyPercentOfGames(Rival stronger, Rival weaker) {
        int wins = 0;
        for (int seed = 0; seed < 500; seed++) {
            int side = seed % 2;
            Bot[] bots = new Bot[2];
            bots[side] = stronger.create();
            bots[1 - side] = weaker.create();
            wins += Games.finish(Game.start(DUEL, seed), bots).winner().equals(OptionalInt.of(side)) ? 1 : 0;
        }

        assertThat(wins).isGreaterThanOrEqualTo(350);
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
    void equalsDoNotCircleEachOtherForEver(Rival rival) {
        for (int seed = 0; seed < 40; seed++) {
            Rules rules = DUEL.toBuilder().wrap(seed % 2 == 0).build();

            Game game = Games.play(Game.start(rules, seed), 5000, rival.create(), rival.create());

            assertThat(game.isOver()).as(game::toString).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "EXPERT"})
    void leavesFoodThatALongerSnakeCanTake(Rival rival) {
        Game game = Game.parse("""
                .........
                .........
                .r>*<lll.
                .........
                .........
                """);

        assertThat(rival.create().choose(game, 0)).isIn(Direction.UP, Direction.DOWN);
    }

    @ParameterizedTest
    @EnumSource
    void findsFoodBeyondWhatOneSearchSees(Rival rival) {
        Game game = Game.start(Rules.builder().board(Board.walled(300, 300)).build(), 5);

        assertThat(Games.play(game, 1200, rival.create()).foodEaten()).isPositive();
    }
}
