package dev.snakekit.core.bot.autopilot;

import java.util.Arrays;

/**
 * How soon the head could enter each street: a breadth-first search that waits where the body has yet to leave. The
 * mean of these distances says how good a position is before its food is known.
 */
final class HeadDistances {
    private final Occupancy occupancy;
    private final OneWayStreets streets;
    private final int[] queue;

    /** When each junction was reached, counted on from flood to flood so that nothing needs clearing. */
    private final int[] reached;

    /** A brisk flood covers half a row a tick, so n more streets add at least this times n squared to its total. */
    private final double slowness;

    private int start;
    private int clock;

    HeadDistances(Occupancy occupancy) {
        this.occupancy = occupancy;
        this.streets = occupancy.streets;
        this.reached = new int[streets.size() / 2];
        this.queue = new int[reached.length];
        this.slowness = 1 / Math.sqrt(streets.count);
    }

    /**
     * Floods the streets, and gives the mean number of ticks to those that are vacant now. It gives up, with infinity,
     * once that is unlikely to come out below {@code limit}.
     */
    double meanDistance(double limit) {
        int now = occupancy.now();
        int span = occupancy.span();
        int vacant = Math.max(0, streets.count - span);
        int left = vacant;
        long total = 0;
        int taken = 0;
        begin();
        int found = reach(streets.end(occupancy.head()), 0);
        for (int tick = 1; left > 0 && (taken < found || tick <= span); tick++) {
            total += left;
            if (total + slowness * left * left >= limit * vacant) {
                return Double.POSITIVE_INFINITY;
            }
            clock++;
            int front = found;
            int leaving = tick <= span ? occupancy.streetAt(now - span + tick) : OneWayStreets.NONE;
            if (leaving != OneWayStreets.NONE && reached[leaving / 2] >= start) {
                found = reach(streets.end(leaving), found);
            }
            for (; taken < front; taken++) {
                int exit = 2 * queue[taken];
                int first = occupancy.opensAt(exit) - now;
                int second = occupancy.opensAt(exit + 1) - now;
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
