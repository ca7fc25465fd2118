package dev.snakekit.core.bot;

import java.util.Arrays;

/**
 * Spreads from the head of a {@link Trail} along every street, a step a tick, waiting where the body has yet to leave.
 * It tells how soon the head could be anywhere, and so how good a position is before its food is known. The autopilot
 * spends most of its time here.
 */
final class Flood {
    private final Trail trail;
    private final Streets streets;
    private final int[] queue;

    /** When each junction was reached, counted on from flood to flood so that nothing needs clearing. */
    private final int[] reached;

    /** A brisk flood covers half a row a tick, so n more streets add at least this times n squared to its total. */
    private final double slowness;

    private int start;
    private int clock;

    Flood(Trail trail) {
        this.trail = trail;
        this.streets = trail.streets;
        this.reached = new int[streets.size() / 2];
        this.queue = new int[reached.length];
        this.slowness = 1 / Math.sqrt(streets.count);
    }

    /**
     * Floods the streets, and gives the mean number of ticks to those that are vacant now. It gives up, with infinity,
     * once that is unlikely to come out below {@code limit}.
     */
    double meanDistance(double limit) {
        int now = trail.now();
        int span = trail.span();
        int vacant = Math.max(0, streets.count - span);
        int left = vacant;
        long total = 0;
        int taken = 0;
        begin();
        int found = reach(streets.end(trail.head()), 0);
        for (int tick = 1; left > 0 && (taken < found || tick <= span); tick++) {
            total += left;
            if (total + slowness * left * left >= limit * vacant) {
                return Double.POSITIVE_INFINITY;
            }
            clock++;
            int front = found;
            int leaving = tick <= span ? trail.streetAt(now - span + tick) : Streets.NONE;
            if (leaving != Streets.NONE && reached[leaving / 2] >= start) {
                found = reach(streets.end(leaving), found);
            }
            for (; taken < front; taken++) {
                int exit = 2 * queue[taken];
                int first = trail.opensAt(exit) - now;
                int second = trail.opensAt(exit + 1) - now;
                left -= (first <= 0 ? 1 : 0) + (second <= 0 ? 1 : 0);
                found = first <= tick ? reach(streets.end(exit), found) : found;
                found = second <= tick ? reach(streets.end(exit + 1), found) : found;
            }
        }
        return (double) total / Math.max(1, vacant);
    }

    private void begin() {
        if (clock > 1 << 30) {
            Arrays.fill(reached, 0);
            clock = 0;
        }
        start = ++clock;
    }

    /** Queues a junction if it is new, and gives the new length of the queue. */
    private int reach(int junction, int found) {
        if (reached[junction] >= start) {
            return found;
        }
        reached[junction] = clock;
        queue[found] = junction;
        return found + 1;
    }

    /** The ticks that the latest flood took to enter a vacant street. */
    int distance(int street) {
        return Math.max(0, reached[street / 2] - start) + 1;
    }
}
