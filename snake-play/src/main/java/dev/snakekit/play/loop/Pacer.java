package dev.snakekit.play.loop;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Turns elapsed time into ticks. A tick that comes a little late shortens the next wait, so the pace does not drift
 * with the frame rate; time lost to a stall is dropped, so no burst follows it. It reads no clock: to pause, stop
 * calling {@link #pass}. Not thread-safe.
 */
public final class Pacer {
    /** A tick later than this, a little over a frame at 30 Hz, counts as a stall. */
    private static final long MOST_CAUGHT_UP = TimeUnit.MILLISECONDS.toNanos(35);

    /** How long a tick that would kill a person's snake waits for a late turn. */
    private static final long GRACE = TimeUnit.MILLISECONDS.toNanos(90);

    private static final long SHORTEST_INTERVAL = TimeUnit.MICROSECONDS.toNanos(250);

    /** Faster ticks are played in batches: no screen could show each of them. */
    private static final long SHORTEST_SLEEP = TimeUnit.MILLISECONDS.toNanos(8);

    private long interval;
    private long elapsed;
    private boolean inGrace;

    /** A pacer whose first tick is due after that long. */
    public Pacer(Duration first) {
        restart(first);
    }

    /** Forgets the time that has passed, so that the next tick is due after that long. */
    public void restart(Duration next) {
        interval = Math.max(next.toNanos(), SHORTEST_INTERVAL);
        elapsed = 0;
        inGrace = false;
    }

    /** Lets that many nanoseconds pass. */
    public void pass(long nanos) {
        elapsed += nanos;
    }

    /**
     * Whether to play a tick now, and then call {@link #ticked}. Ask again after it: a frame may hold several.
     *
     * @param aboutToCrash as from {@link TurnQueue#isAboutToCrash()}; the tick then waits 90 ms for a late turn
     */
    public boolean isDue(boolean aboutToCrash) {
        inGrace |= aboutToCrash && elapsed >= interval;
        return elapsed >= interval + (aboutToCrash ? GRACE : 0);
    }

    /** A tick has been played, and the next is due after that long. */
    public void ticked(Duration next) {
        long late = inGrace ? 0 : elapsed - interval;
        restart(next);
        elapsed = late > MOST_CAUGHT_UP ? 0 : late;
    }

    /** The nanoseconds that a loop with no frames of its own may sleep before it asks {@link #isDue} again. */
    public long untilDue(boolean aboutToCrash) {
        return Math.max(0, Math.max(interval, SHORTEST_SLEEP) + (inGrace && aboutToCrash ? GRACE : 0) - elapsed);
    }

    /** How much of the wait for the next tick has passed, from 0 to 1: how far to draw a gliding snake. */
    public double progress() {
        return Math.min(1, (double) elapsed / interval);
    }
}
