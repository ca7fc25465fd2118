package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.Estimate;
import dev.snakekit.core.Outcome;

/** What one bot's games add up to. */
final class Summary {
    /** A running mean and its standard error, by Welford's method. */
    static final class Mean {
        private long count;
        private double mean;
        private double squares;

        private void add(double value) {
            double before = value - mean;
            mean += before / ++count;
            squares += before * (value - mean);
        }

        Estimate estimate() {
            return Estimate.of(mean, Math.sqrt(squares / (count - 1) / count));
        }
    }

    final Mean score = new Mean();
    final Mean length = new Mean();
    final Mean ticks = new Mean();
    long games;
    long won;
    long died;
    long stopped;
    long errors;

    void add(GameResult result) {
        games++;
        score.add(result.score());
        length.add(result.length());
        ticks.add((double) result.ticks());
        if (result.outcome().equals(Outcome.FILLED_BOARD.name())) {
            won++;
        } else if (result.outcome().equals(GameResult.TICK_LIMIT)) {
            stopped++;
        } else if (result.outcome().equals(GameResult.BOT_ERROR)) {
            errors++;
        } else {
            died++;
        }
    }
}
