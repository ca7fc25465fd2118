package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.bot.search.IntList;

/**
 * Keeps a plan from the head to a goal, and improves it on the move. The first plan follows the {@link FoodDistances}.
 * At each junction the planner tries the other exit, follows the distances from there, and keeps the cheaper plan. A
 * plan costs its steps, the junctions that it leaves half blocked, and the mean distance from its end to wherever the
 * next food may fall.
 */
final class Planner {
    /** The distance to the next food has a weight above 1, as later food is sought on much the same board. */
    private static final double NEXT_FOOD_WEIGHT = 2.2;

    /** The price, on a full board, of a junction that the body passes only once and so leaves half blocked. */
    private static final double HALF_BLOCKED = 2;

    /** A trial is abandoned once it is longer than the plan by 4 steps and this share of the snake's length. */
    private static final double DETOUR = 0.15;

    /** On boards with more streets a search at each junction is too slow, and the first plan stands. */
    private static final int MOST_STREETS_TO_IMPROVE = 1 << 16;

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
        this.improves = occupancy.streets.count <= MOST_STREETS_TO_IMPROVE;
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

    /** Takes the next step from the plan, which there must be. The caller records it in the {@link Occupancy}. */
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

    /** The exit towards the food, unless it is shut, or steps taken since measuring make it wall off more. */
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

    /** A first pass through a junction costs extra, as it half blocks it. A second pass refunds the rest. */
    private double costOfStep(int street) {
        if (!occupancy.streets.exists(street ^ 1)) {
            return 1;
        }
        int shutFor = occupancy.opensAt(street ^ 1) - (occupancy.now() + 1);
        return 1 + (shutFor > 0 ? -shutFor : occupancy.span()) * (HALF_BLOCKED / occupancy.streets.count);
    }
}
