package dev.snakekit.cli.simulate;

import dev.snakekit.cli.batch.Estimate;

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
    long ended;
    long stopped;
    long errors;

    void add(GameResult result) {
        games++;
        score.add(result.score());
        length.add(result.length());
        ticks.add((double) result.ticks());
        switch (result.kind()) {
            case WON -> won++;
            case DIED -> died++;
            case ENDED -> ended++;
            case TICK_LIMIT -> stopped++;
            case BOT_ERROR -> errors++;
        }
    }
}
