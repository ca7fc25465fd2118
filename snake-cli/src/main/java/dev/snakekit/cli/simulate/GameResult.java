package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.GameRunner.Played;
import dev.snakekit.cli.batch.Report;
import dev.snakekit.core.GameView;
import java.util.List;

/**
 * How one game ended.
 *
 * @param outcome the name of the snake's last {@link dev.snakekit.core.Outcome}, or one of the two below
 */
record GameResult(String bot, long seed, String outcome, int score, int length, long ticks, List<String> remarks)
        implements Report.Row {
    static final String TICK_LIMIT = "TICK_LIMIT";
    static final String BOT_ERROR = "BOT_ERROR";

    static GameResult of(String bot, long seed, Played played) {
        GameView game = played.game();
        String outcome = played.seats().get(0).hasFailed()
                ? BOT_ERROR
                : game.isOver() ? game.snake().outcome().name() : TICK_LIMIT;
        return new GameResult(
                bot, seed, outcome, game.snake().score(), game.snake().length(), game.ticks(), played.remarks());
    }
}
