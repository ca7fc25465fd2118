package dev.snakekit.core;

import dev.snakekit.core.engine.SnakeState;
import dev.snakekit.core.text.PlainText;
import java.util.List;
import java.util.Objects;

/**
 * One snake of a game: a live, read-only view that changes as the game is stepped, on the game's thread. A dead snake
 * keeps the body it had before its fatal move, and the heading of that move.
 */
public final class Snake {
    private final Board board;
    private final SnakeState state;

    Snake(Board board, SnakeState state) {
        this.board = board;
        this.state = state;
    }

    /** Whose it is. That is its own number, unless it is a double that a variant has added. */
    public int player() {
        return state.player();
    }

    /** The cell of the head. */
    public Cell head() {
        return board.cell(state.head());
    }

    /** The cell of the last segment, which is the head at length 1. */
    public Cell tail() {
        return board.cell(state.tail());
    }

    /** An immutable snapshot of every segment, head first. */
    public List<Cell> body() {
        Cell[] cells = new Cell[length()];
        for (int segment = 0; segment < cells.length; segment++) {
            cells[segment] = board.cell(state.get(segment));
        }
        return List.of(cells);
    }

    /** The {@linkplain Board#index(int, int) index} of a segment's cell, from the head's 0. Allocates nothing. */
    public int segment(int segment) {
        return state.get(Objects.checkIndex(segment, length()));
    }

    /** The number of cells that it covers, head included. */
    public int length() {
        return state.size();
    }

    /** The growth still to come: its tail stays for that many moves. It counts as length when heads meet. */
    public int stacked() {
        return state.stacked();
    }

    /** The way the head faces. */
    public Direction heading() {
        return Direction.of(state.heading());
    }

    /** Its points so far. Those of a double go to its player's snake. */
    public int score() {
        return state.score();
    }

    /** What its latest tick did; {@link Outcome#MOVED} before the first, and if it {@link #hasWaited() waited}. */
    public Outcome outcome() {
        return Outcome.of(state.outcome());
    }

    /** Whether a variant kept it where it was on the latest tick. */
    public boolean hasWaited() {
        return state.hasWaited();
    }

    /** Whether it has not died. */
    public boolean isAlive() {
        return state.isAlive();
    }

    /** The item that it died on, or a variant's word for its death; otherwise empty. */
    public String cause() {
        return isAlive() ? "" : lastCause();
    }

    /** It outlasts a variant's bringing the snake back to life. */
    String lastCause() {
        return PlainText.of(state.cause(), 40);
    }
}
