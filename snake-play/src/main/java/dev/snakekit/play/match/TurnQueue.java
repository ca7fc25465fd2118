package dev.snakekit.play.match;

import dev.snakekit.core.Direction;
import java.util.ArrayDeque;
import java.util.Deque;

/** Turns that a person has asked for, taken one a tick, so that two quick keys make two turns. */
final class TurnQueue {
    private static final int CAPACITY = 3;

    private final Deque<Direction> turns = new ArrayDeque<>(CAPACITY);

    /** Keeps the turn unless it repeats or reverses the way the snake will be going by then. */
    void offer(Direction turn, Direction heading) {
        Direction last = turns.isEmpty() ? heading : turns.getLast();
        if (turns.size() < CAPACITY && turn != last && turn != last.opposite()) {
            turns.addLast(turn);
        }
    }

    Direction take(Direction heading) {
        return turns.isEmpty() ? heading : turns.removeFirst();
    }

    boolean isEmpty() {
        return turns.isEmpty();
    }

    void clear() {
        turns.clear();
    }
}
