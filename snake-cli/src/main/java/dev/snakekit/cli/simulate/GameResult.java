package dev.snakekit.cli.simulate;

import org.jspecify.annotations.Nullable;

/**
 * How one game ended.
 *
 * @param outcome the name of the snake's last {@link dev.snakekit.core.Outcome}, or one of the two below
 * @param remark what the user should be told about it, if anything
 */
record GameResult(
        String bot,
        long seed,
        String outcome,
        int score,
        int length,
        long ticks,
        @Nullable String remark) {
    static final String TICK_LIMIT = "TICK_LIMIT";
    static final String BOT_ERROR = "BOT_ERROR";

    GameResult remarking(String more) {
        return new GameResult(
                bot, seed, outcome, score, length, ticks, remark == null ? more : remark + "; it " + more);
    }
}
