package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.bot.search.IntList;
import java.util.Arrays;

/**
 * The cheapest way to a goal from the streets around it, by Dijkstra's algorithm run backwards. Besides its length, a
 * way pays for leaving the body's side, for walling off a part of the board, and for streets that would still be shut.
 * It is only advice: it does not see a way crossing itself.
 */
final class FoodDistances {
    // What a way pays for each.
    private static final int STEP = 1;
    private static final int IN_THE_OPEN = 1;
    private static final int TICK_TOO_EARLY = 3;

    /** Costs are small whole numbers, so the queue is a ring of buckets; every step costs less than their number. */
    private static final int BUCKETS = 256;

    private static final int UNREACHED = Integer.MAX_VALUE / 2;

    private final Occupancy occupancy;
    private final OneWayStreets streets;

    /** Walling off a part of the board for this many ticks costs as much as a step. */
    private final int ticksWalledOffPerStep;

    private final int[] costs;
    private final int[] ways;

    /** When a snake that reaches the goal on time enters each street. */
    private final int[] due;

    private final IntList[] buckets = new IntList[BUCKETS];
    private int queued;

    FoodDistances(Occupancy occupancy) {
        this.occupancy = occupancy;
        this.streets = occupancy.streets;
        this.ticksWalledOffPerStep = (int) Math.sqrt(streets.count) / 2;
        this.costs = new int[streets.size()];
        this.ways = new int[streets.size()];
        this.due = new int[streets.size()];
        Arrays.setAll(buckets, bucket -> new IntList());
    }

    /** Finds the ways to the nearest goal. The snake is expected at each as soon as {@code fromHead} says. */
    void measure(IntList goals, HeadDistances fromHead) {
        // The planner tries only short detours, so streets that cost much more than the head's can be skipped.
        int margin = 32 + occupancy.span() / 4;
        Arrays.fill(costs, UNREACHED);
        for (int i = 0; i < goals.size(); i++) {
            int goal = goals.get(i);
            offer(
                    goal,
                    OneWayStreets.NONE,
                    0,
                    Math.max(occupancy.now() + fromHead.distance(goal), occupancy.opensAt(goal) + 1));
        }
        for (int cost = 0; queued > 0; cost++) {
            IntList bucket = buckets[cost % BUCKETS];
            queued -= bucket.size();
            for (int i = 0; i < bucket.size() && cost <= costs[occupancy.head()] + margin; i++) {
                if (costs[bucket.get(i)] == cost) {
                    offerEntrances(bucket.get(i));
                }
            }
            bucket.clear();
        }
    }

    private void offerEntrances(int street) {
        int time = Math.max(due[street], occupancy.now());
        int early = occupancy.opensAt(street) - due[street];
        int price = STEP + TICK_TOO_EARLY * Math.max(0, early);
        boolean inTheOpen = occupancy.opensAt(street ^ 1) <= time;
        for (int exit = street & ~1; exit <= (street | 1) && streets.exists(exit); exit++) {
            int from = streets.feeder(exit);
            int extra = inTheOpen ? IN_THE_OPEN + occupancy.wallsOff(from, street, time) / ticksWalledOffPerStep : 0;
            offer(from, street, costs[street] + Math.min(price + extra, BUCKETS - 1), due[street] - 1);
        }
    }

    private void offer(int street, int way, int cost, int time) {
        if (cost < costs[street]) {
            costs[street] = cost;
            ways[street] = way;
            due[street] = time;
            buckets[cost % BUCKETS].add(street);
            queued++;
        }
    }

    /** The street to take after {@code street}, or {@link OneWayStreets#NONE} if the search did not reach it. */
    int after(int street) {
        return costs[street] == UNREACHED ? OneWayStreets.NONE : ways[street];
    }

    boolean isGoal(int street) {
        return costs[street] == 0;
    }
}
