package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.bot.search.IntList;

/**
 * Keeps a plan from the head of a {@link Occupancy} to a goal, and improves it on the move. The first plan follows the
 * {@link FoodDistances}. At each junction the planner tries the other exit, follows the toFood from there, and keeps
 * the cheaper plan. A plan costs its steps, the clutter that it leaves, and the mean distance from its end to wherever
 * the next food may fall.
 */
final class Planner {
    /** The next food's distance counts for more than itself, as the food after it meets much the same board. */
    private static final double NEXT_FOOD_WEIGHT = 2.2;

    /** The price, on a full board, of a junction that the body passes only once and so narrows for others. */
    private static final double CLUTTER = 2;

    /** A trial is abandoned when it outruns the plan by a lap of one block and this share of the snake's length. */
    private static final double DETOUR = 0.15;

    /** On boards with more streets a flood is too slow to run at each junction, and the first plan stands. */
    private static final int MOST_STREETS_TO_FLOOD = 1 << 16;

    private final Occupancy occupancy;
    private final HeadDistances fromHead;
    private final FoodDistances toFood;
    private final boolean improves;

    /** The streets still to enter, the next one last. */
    private final IntList plan = new IntList();

    private double cost;
    private int measuredAt;

    /** No plan ends later than this, so improving one cannot put its end off for ever. */
    private int deadline;

    Planner(Occupancy occupancy) {
        this.occupancy = occupancy;
        this.fromHead = new HeadDistances(occupancy);
        this.toFood = new FoodDistances(occupancy);
        this.improves = occupancy.streets.count <= MOST_STREETS_TO_FLOOD;
    }

    boolean hasPlan() {
        return plan.size() > 0;
    }

    void dropPlan() {
        plan.clear();
    }

    /** Replaces the plan with one that reaches one of the {@code goals} within {@code ticks}, or with none. */
    void aimAt(IntList goals, int ticks) {
        dropPlan();
        deadline = occupancy.now() + Math.min(ticks, occupancy.longestPlan());
        measuredAt = occupancy.now();
        cost = Double.POSITIVE_INFINITY;
        fromHead.meanDistance(Double.POSITIVE_INFINITY);
        toFood.measure(goals, fromHead);
        consider(advisedExit(), deadline);
    }

    /** Takes the next step from the plan, which there must be. The caller advances the occupancy. */
    int nextStep() {
        int other = plan.last() ^ 1;
        if (improves && occupancy.isOpen(other)) {
            int longest = plan.size() + 4 + (int) (DETOUR * occupancy.span());
            consider(other, Math.min(deadline, occupancy.now() + longest));
        }
        int step = plan.removeLast();
        cost -= costOfStep(step);
        return step;
    }

    /** Walks from {@code first} to a goal, and makes that the plan if it is cheaper. */
    private void consider(int first, int latest) {
        int start = occupancy.now();
        double walked = 0;
        boolean arrived = false;
        for (int step = first; !arrived && occupancy.now() < latest && occupancy.isOpen(step); step = advisedExit()) {
            arrived = toFood.isGoal(step) && occupancy.hasRoomToGrow(step);
            walked += costOfStep(step);
            occupancy.tryStep(step);
        }
        if (arrived && walked < cost) {
            occupancy.grow(1);
            double total = walked
                    + (improves ? NEXT_FOOD_WEIGHT * fromHead.meanDistance((cost - walked) / NEXT_FOOD_WEIGHT) : 0);
            if (total < cost && occupancy.canGetOnStreets()) {
                cost = total;
                plan.clear();
                for (int time = occupancy.now(); time > start; time--) {
                    plan.add(occupancy.streetAt(time));
                }
            }
            occupancy.grow(-1);
        }
        occupancy.rewind(start);
    }

    /** The measuredAt exit, unless it is shut, or walls off more than the other because of steps taken since. */
    private int advisedExit() {
        int head = occupancy.head();
        int advised = toFood.after(head);
        if (advised == OneWayStreets.NONE || !occupancy.isOpen(advised)) {
            return occupancy.oldestExit();
        }
        int time = occupancy.now() + 1;
        int walled = occupancy.wallsOff(head, advised, time);
        boolean unforeseen = walled > occupancy.span() - (time - measuredAt);
        boolean avoid =
                unforeseen && occupancy.isOpen(advised ^ 1) && occupancy.wallsOff(head, advised ^ 1, time) < walled;
        return avoid ? advised ^ 1 : advised;
    }

    /** Passing a junction for the first time adds clutter; passing it again takes away what is left of that. */
    private double costOfStep(int street) {
        if (!occupancy.streets.exists(street ^ 1)) {
            return 1;
        }
        int shutFor = occupancy.opensAt(street ^ 1) - (occupancy.now() + 1);
        return 1 + (shutFor > 0 ? -shutFor : occupancy.span()) * (CLUTTER / occupancy.streets.count);
    }
}
