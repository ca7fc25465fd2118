package dev.snakekit.play.match;

import java.util.concurrent.TimeUnit;

/**
 * Turns elapsed time into ticks. A tick that comes a little late shortens the next wait, so the pace does not drift
 * with the frame rate; time lost to a stall is dropped, so no burst follows it. All times are nanoseconds.
 */
final class Pacer {
    /** A tick later than this, a little over a frame at 30 Hz, counts as a stall. */
    private static final long MOST_CAUGHT_UP = TimeUnit.MILLISECONDS.toNanos(35);

    private static final long SHORTEST_INTERVAL = TimeUnit.MICROSECONDS.toNanos(250);

    /** Faster ticks are played in batches: no screen could show each of them. */
    private static final long SHORTEST_SLEEP = TimeUnit.MILLISECONDS.toNanos(8);

    private long interval;
    private long elapsed;

    Pacer(long firstInterval) {
        restart(firstInterval);
    }

    void restart(long nextInterval) {
        interval = Math.max(nextInterval, SHORTEST_INTERVAL);
        elapsed = 0;
    }

    void pass(long nanos) {
        elapsed += nanos;
    }

    boolean isDue(long delay) {
        return elapsed >= interval + delay;
    }

    void ticked(long nextInterval) {
        long late = elapsed - interval;
        restart(nextInterval);
        elapsed = late > MOST_CAUGHT_UP ? 0 : late;
    }

    long untilDue(long delay) {
        return Math.max(0, Math.max(interval, SHORTEST_SLEEP) + delay - elapsed);
    }

    long interval() {
        return interval;
    }

    /** How much of the wait for the next tick has passed, from 0 to 1. */
    double progress() {
        return Math.min(1, (double) elapsed / interval);
    }
}
