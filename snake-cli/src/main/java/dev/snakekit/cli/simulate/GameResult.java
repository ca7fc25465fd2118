package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.GameRunner.Played;
import dev.snakekit.cli.batch.Report;
import dev.snakekit.core.Ending;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import java.util.List;
import java.util.Locale;

/**
 * How one game ended.
 *
 * @param outcome the snake's last {@link Outcome}, a variant's cause of its death, or else why play stopped
 */
record GameResult(
        String bot, long seed, Kind kind, String outcome, int score, int length, long ticks, List<String> remarks)
        implements Report.Row {
    /** The column that a game is counted in. */
    enum Kind {
        WON,
        DIED,
        /** The rules ended it with neither a win nor a death. */
        ENDED,
        TICK_LIMIT,
        BOT_ERROR
    }

    static GameResult of(String bot, long seed, Played played) {
        GameView game = played.game();
        Kind kind = played.seats().get(0).hasFailed() ? Kind.BOT_ERROR : kindOf(game);
        Snake snake = game.snake();
        String outcome = game.ending().map(ending -> outcome(snake, ending)).orElse(kind.name());
        return new GameResult(bot, seed, kind, outcome, snake.score(), snake.length(), game.ticks(), played.remarks());
    }

    private static Kind kindOf(GameView game) {
        if (!game.isOver()) {
            return Kind.TICK_LIMIT;
        }
        return game.winner().isPresent() ? Kind.WON : game.snake().isAlive() ? Kind.ENDED : Kind.DIED;
    }

    /** A variant chooses its own words, so only letters and digits are kept. */
    private static String outcome(Snake snake, Ending ending) {
        if (!snake.isAlive() || snake.outcome() == Outcome.FILLED_BOARD) {
            return snake.cause().isEmpty() ? snake.outcome().name() : capitals(snake.cause());
        }
        return capitals(ending.reason());
    }

    private static String capitals(String words) {
        return words.toUpperCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_");
    }
}
