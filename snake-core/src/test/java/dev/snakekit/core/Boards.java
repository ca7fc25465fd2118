package dev.snakekit.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.testkit.Scenario;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets a rule test draw its board before and after a tick. */
final class Boards {
    private Boards() {}

    static Game game(String board, UnaryOperator<Rules.Builder> changes) {
        return Game.parse(
                board, changes.apply(Game.parse(board).rules().toBuilder()).build(), 0);
    }

    /**
     * Plays one tick of {@code before | after}, drawn side by side. Notes such as {@code edges: wrap} go below.
     *
     * @return the game after it
     */
    static Game assertTick(String picture, Direction... moves) {
        return assertTick(picture, UnaryOperator.identity(), moves);
    }

    static Game assertTick(String picture, UnaryOperator<Rules.Builder> changes, Direction... moves) {
        Game game = game(side(picture, 0), changes);
        Scenario.step(game, moves);
        assertThat(rows(game.toString())).isEqualTo(rows(side(picture, 1)));
        return game;
    }

    static Stream<Outcome> outcomes(Game game) {
        return IntStream.range(0, game.players())
                .mapToObj(player -> game.snake(player).outcome());
    }

    private static String side(String picture, int side) {
        return picture.replaceAll("(?m)^(\\S+) \\| (\\S+)$", "$" + (side + 1));
    }

    private static String rows(String board) {
        return board.replaceAll("(?m)^.*:.*\n", "");
    }
}
