package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Cell;
import dev.snakekit.core.bot.search.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * A snake on the streets, kept as the time at which its head last entered each. That one number says when a street
 * comes free, now or at any tick of a plan. Steps can be tried and taken back.
 */
final class Occupancy {
    private static final int LONG_AGO = -(1 << 30);
    private static final int NEVER = Integer.MAX_VALUE / 2;

    final OneWayStreets streets;
    private final int[] entered;

    /** When the head last ran along each region. */
    private final int[] bordered;

    /** The street entered at each recent time, as a ring buffer that holds a body, a plan and a look beyond it. */
    private final int[] log;

    private final IntList undo = new IntList();
    private int now;

    /** For how many ticks a street stays shut: the snake's length, and one more if its tail is solid. */
    private int span;

    /** When the head last entered a street in a way that the streets do not allow. */
    private int leftStreetsAt;

    Occupancy(OneWayStreets streets) {
        this.streets = streets;
        this.entered = new int[streets.size()];
        this.bordered = new int[streets.regions()];
        this.log = new int[Integer.highestOneBit(2 * streets.count + longestPlan()) * 2];
    }

    /** The most steps that may be tried at once. */
    int longestPlan() {
        return streets.count + Math.min(streets.count, 1 << 16) - 1;
    }

    /** Starts afresh from a body, head first; false if it has no head on the streets or does not fit them. */
    boolean lay(List<Cell> body, boolean solidTail) {
        span = body.size() + (solidTail ? 1 : 0);
        if (span > streets.count || streets.at(body.get(0)) == OneWayStreets.NONE) {
            return false;
        }
        Arrays.setAll(entered, street -> streets.exists(street) ? LONG_AGO : NEVER);
        Arrays.fill(bordered, LONG_AGO);
        now = 0;
        log[0] = OneWayStreets.NONE;
        leftStreetsAt = LONG_AGO;
        for (int segment = body.size() - 1; segment >= 0; segment--) {
            int street = streets.at(body.get(segment));
            if (now > 0
                    && (head() == OneWayStreets.NONE
                            || street == OneWayStreets.NONE
                            || street / 2 != streets.end(head()))) {
                leftStreetsAt = now + 1;
            }
            if (street == OneWayStreets.NONE) {
                log[++now] = street;
            } else {
                advance(street);
            }
        }
        return true;
    }

    /** Takes a step for good. No tried step may be outstanding. */
    void advance(int street) {
        now++;
        log[now & (log.length - 1)] = street;
        entered[street] = now;
        bordered[streets.ring(street)] = now;
        bordered[streets.gap(street)] = now;
    }

    void tryStep(int street) {
        undo.add(entered[street]);
        undo.add(bordered[streets.ring(street)]);
        undo.add(bordered[streets.gap(street)]);
        advance(street);
    }

    /** Takes back the steps tried since {@code time}. */
    void rewind(int time) {
        for (; now > time; now--) {
            int street = head();
            bordered[streets.gap(street)] = undo.removeLast();
            bordered[streets.ring(street)] = undo.removeLast();
            entered[street] = undo.removeLast();
        }
    }

    void grow(int segments) {
        span += segments;
    }

    int now() {
        return now;
    }

    int span() {
        return span;
    }

    /** Whether this still describes the snake, and has outgrown neither the streets nor its int clock. */
    boolean endsAt(Cell tail, int length) {
        return span <= streets.count && now < NEVER / 2 && streetAt(now - length + 1) == streets.at(tail);
    }

    int head() {
        return streetAt(now);
    }

    /** The street entered at a time no more than a {@link #span()} ago, or {@link OneWayStreets#NONE}. */
    int streetAt(int time) {
        return log[time & (log.length - 1)];
    }

    /** The first time at which a street can be entered. */
    int opensAt(int street) {
        return entered[street] + span;
    }

    /** Whether the next step can be into {@code street}. */
    boolean isOpen(int street) {
        return opensAt(street) <= now + 1;
    }

    /**
     * Whether the snake can grow on entering {@code street} and stay on the streets, or else has filled them. It could
     * not if the food were on the twin of its tail's cell.
     */
    boolean hasRoomToGrow(int street) {
        return opensAt(street) <= now || span == streets.count;
    }

    /** For how long a step at {@code time} would wall off a part of the board; zero if it would not. */
    int wallsOff(int from, int to, int time) {
        return Math.max(0, bordered[streets.regionAhead(from, to)] + span - time);
    }

    /**
     * The exit ahead that was used longest ago, which is open if either is. Taking it every time alternates the exits
     * of each junction, and such a walk (a rotor-router) settles into a tour of all the streets.
     */
    int oldestExit() {
        int exit = 2 * streets.end(head());
        return entered[exit + 1] < entered[exit] ? exit + 1 : exit;
    }

    /** Whether the whole body keeps to the streets. */
    boolean isOnStreets() {
        return leftStreetsAt + span <= now + 1;
    }

    /** Whether the body keeps to the streets, or comes to do so by taking the oldest exits. */
    boolean canGetOnStreets() {
        int start = now;
        while (!isOnStreets() && isOpen(oldestExit())) {
            tryStep(oldestExit());
        }
        boolean onStreets = isOnStreets();
        rewind(start);
        return onStreets;
    }
}
