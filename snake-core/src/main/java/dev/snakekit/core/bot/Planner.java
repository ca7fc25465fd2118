package dev.snakekit.core.bot;

/**
 * Keeps a plan from the head of a {@link Trail} to a goal, and improves it on the move. The first plan follows the
 * {@link Signposts}. At each junction the planner tries the other exit, follows the signposts from there, and keeps
 * the cheaper plan. A plan costs its steps, the clutter that it leaves, and the mean distance from its end to wherever
 * the next food may fall.
 */
final class Planner {
    /** The next food's distance counts for more than itself, as the food after it meets much the same board. */
    private static final double FORESIGHT = 2.2;

    /** The price, on a full board, of a junction that the body passes only once and so narrows for others. */
    private static final double CLUTTER = 2;

    /** A trial is abandoned when it outruns the plan by a lap of one block and this share of the snake's length. */
    private static final double DETOUR = 0.15;

    /** On boards with more streets a flood is too slow to run at each junction, and the first plan stands. */
    private static final int MOST_STREETS_TO_FLOOD = 1 << 16;

    private final Trail trail;
    private final Flood flood;
    private final Signposts signposts;
    private final boolean improves;

    /** The streets still to enter, the next one last. */
    private final IntList plan = new IntList();

    private double cost;
    private int signposted;

    /** No plan ends later than this, so improving one cannot put its end off for ever. */
    private int deadline;

    Planner(Trail trail) {
        this.trail = trail;
        this.flood = new Flood(trail);
        this.signposts = new Signposts(trail);
        this.improves = trail.streets.count <= MOST_STREETS_TO_FLOOD;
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
        deadline = trail.now() + Math.min(ticks, trail.longestPlan());
        signposted = trail.now();
        cost = Double.POSITIVE_INFINITY;
        flood.meanDistance(Double.POSITIVE_INFINITY);
        signposts.pointAt(goals, flood);
        consider(advisedExit(), deadline);
    }

    /** Takes the next step from the plan, which there must be. The caller advances the trail. */
    int nextStep() {
        int other = plan.last() ^ 1;
        if (improves && trail.isOpen(other)) {
            int longest = plan.size() + 4 + (int) (DETOUR * trail.span());
            consider(other, Math.min(deadline, trail.now() + longest));
        }
        int step = plan.removeLast();
        cost -= costOfStep(step);
        return step;
    }

    /** Walks from {@code first} to a goal, and makes that the plan if it is cheaper. */
    private void consider(int first, int latest) {
        int start = trail.now();
        double walked = 0;
        boolean arrived = false;
        for (int step = first; !arrived && trail.now() < latest && trail.isOpen(step); step = advisedExit()) {
            arrived = signposts.isGoal(step) && trail.hasRoomToGrow(step);
            walked += costOfStep(step);
            trail.tryStep(step);
        }
        if (arrived && walked < cost) {
            trail.grow(1);
            double total = walked + (improves ? FORESIGHT * flood.meanDistance((cost - walked) / FORESIGHT) : 0);
            if (total < cost && trail.canBecomeLawful()) {
                cost = total;
                plan.clear();
                for (int time = trail.now(); time > start; time--) {
                    plan.add(trail.streetAt(time));
                }
            }
            trail.grow(-1);
        }
        trail.rewind(start);
    }

    /** The signposted exit, unless it is shut, or walls off more than the other because of steps taken since. */
    private int advisedExit() {
        int head = trail.head();
        int advised = signposts.after(head);
        if (advised == Streets.NONE || !trail.isOpen(advised)) {
            return trail.stalestExit();
        }
        int time = trail.now() + 1;
        int walled = trail.wallsOff(head, advised, time);
        boolean unforeseen = walled > trail.span() - (time - signposted);
        boolean avoid = unforeseen && trail.isOpen(advised ^ 1) && trail.wallsOff(head, advised ^ 1, time) < walled;
        return avoid ? advised ^ 1 : advised;
    }

    /** Passing a junction for the first time adds clutter; passing it again takes away what is left of that. */
    private double costOfStep(int street) {
        if (!trail.streets.exists(street ^ 1)) {
            return 1;
        }
        int shutFor = trail.opensAt(street ^ 1) - (trail.now() + 1);
        return 1 + (shutFor > 0 ? -shutFor : trail.span()) * (CLUTTER / trail.streets.count);
    }
}
