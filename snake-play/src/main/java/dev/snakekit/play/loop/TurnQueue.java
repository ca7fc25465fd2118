package dev.snakekit.play.loop;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;

/** Turns that a person has asked for, taken one a tick, so that two quick keys make two turns. Not thread-safe. */
public final class TurnQueue {
    private static final int CAPACITY = 3;

    private final Deque<Direction> turns = new ArrayDeque<>(CAPACITY);
    private final GameView game;
    private final int player;

    /** An empty queue for that player's snake. */
    public TurnQueue(GameView game, int player) {
        this.game = game;
        this.player = player;
    }

    /** Keeps the turn, unless three are waiting, or it repeats or reverses the way the snake will be going by then. */
    public void offer(Direction turn) {
        Direction last = turns.isEmpty() ? heading() : turns.getLast();
        if (turns.size() < CAPACITY && turn != last && turn != last.opposite()) {
            turns.addLast(turn);
        }
    }

    /** The move for this tick: the next turn, or else straight on. */
    public Direction take() {
        return turns.isEmpty() ? heading() : turns.removeFirst();
    }

    /** Drops the waiting turns, as when the snake has been {@linkplain dev.snakekit.core.Event.Reversed reversed}. */
    public void clear() {
        turns.clear();
    }

    /** Whether no turn is waiting, going straight on kills the snake, and a turn would save it. */
    public boolean isAboutToCrash() {
        return turns.isEmpty()
                && !game.isSafe(player, heading())
                && Stream.of(Direction.values()).anyMatch(turn -> game.isSafe(player, turn));
    }

    private Direction heading() {
        return game.snake(player).heading();
    }
}
