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

    /** The tick at which the latest search reached each junction, or -1. */
    private final int[] reached;

    /**
     * A search reaches about the square root of all streets in a tick at best. So if n streets are left, their
     * distances add at least this times n squared to the total.
     */
    private final double leastGrowth;

    private int tick;

    HeadDistances(Occupancy occupancy) {
        this.occupancy = occupancy;
        this.streets = occupancy.streets;
        this.reached = new int[streets.size() / 2];
        this.queue = new int[reached.length];
        this.leastGrowth = 1 / Math.sqrt(streets.count);
    }

    /**
     * Searches, and gives the mean number of ticks to the streets that are vacant now. It gives up, with infinity, once
     * that is unlikely to come out below {@code limit}.
     */
    double meanDistance(double limit) {
        int now = occupancy.now();
        int span = occupancy.span();
        int vacant = Math.max(0, streets.count - span);
        int left = vacant;
        long total = 0;
        int taken = 0;
        Arrays.fill(reached, -1);
        tick = 0;
        int found = reach(streets.end(occupancy.head()), 0);
        for (tick = 1; left > 0 && (taken < found || tick <= span); tick++) {
            total += left;
            if (total + leastGrowth * left * left >= limit * vacant) {
                return Double.POSITIVE_INFINITY;
            }
            int front = found;
            int leaving = tick <= span ? occupancy.streetAt(now - span + tick) : OneWayStreets.NONE;
            if (leaving != OneWayStreets.NONE && reached[leaving / 2] >= 0) {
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

    /** Queues a junction if it is new, and gives the new length of the queue. */
    private int reach(int junction, int found) {
        if (reached[junction] >= 0) {
            return found;
        }
        reached[junction] = tick;
        queue[found] = junction;
        return found + 1;
    }

    /** The ticks that the latest search took to enter a vacant street. */
    int distance(int street) {
        return Math.max(0, reached[street / 2]) + 1;
    }
}
