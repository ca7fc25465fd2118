package dev.snakekit.core;

import java.util.List;

/**
 * One snake of a game: a live, read-only view that changes as the game is stepped, on the game's thread. A dead snake
 * keeps the body it had before its fatal move, and the heading of that move.
 */
public final class Snake {
    private final Board board;
    private final byte[] grid;
    private final byte headCode;
    private final byte bodyCode;

    /**
     * The body, as a deque in a ring buffer: the direction from each segment to the next, from {@code back} (the tail)
     * up to {@code front}. A byte a segment, where a cell would take four, keeps copies and large boards small. The two
     * counters run freely and are masked on use.
     */
    private final byte[] links;

    private int front;
    private int back;
    private int score;

    int head;
    int tail;
    int heading;
    Outcome outcome = Outcome.MOVED;

    /** Whether it has been taken off the grid. */
    boolean erased;

    /** The cell that the head is entering in this tick; {@link Board#NOWHERE} if it was dead before. */
    int target;

    Snake(Board board, byte[] grid, int player) {
        this.board = board;
        this.grid = grid;
        this.headCode = (byte) (Grid.HEAD + player);
        this.bodyCode = (byte) (Grid.BODY + player);
        this.links = new byte[Integer.highestOneBit(board.width() * board.height() - 1) << 1];
    }

    /** The cell of the head. */
    public Cell head() {
        return board.cell(head);
    }

    /** The cell of the last segment, which is the head at length 1. */
    public Cell tail() {
        return board.cell(tail);
    }

    /** An immutable snapshot of every segment, head first. */
    public List<Cell> body() {
        Cell[] cells = new Cell[length()];
        int cell = tail;
        for (int i = cells.length - 1, link = back; i > 0; i--, link++) {
            cells[i] = board.cell(cell);
            cell = follow(cell, link);
        }
        cells[0] = head();
        return List.of(cells);
    }

    /** The number of segments, head included. */
    public int length() {
        return front - back + 1;
    }

    /** The way the head faces. */
    public Direction heading() {
        return Direction.of(heading);
    }

    /** Its points so far. */
    public int score() {
        return score;
    }

    /** What its latest tick did; {@link Outcome#MOVED} before the first. */
    public Outcome outcome() {
        return outcome;
    }

    /** Whether it has not died. */
    public boolean isAlive() {
        return !outcome.isFatal();
    }

    /** The heading after asking for {@code move}: turning back is ignored. */
    int turned(Direction move) {
        int asked = move.ordinal();
        return (asked ^ heading) == 2 ? heading : asked;
    }

    /** Turns as asked and finds the cell to enter. */
    void aim(Direction move) {
        if (isAlive()) {
            heading = turned(move);
            target = board.next(head, heading);
        } else {
            target = Board.NOWHERE;
        }
    }

    /** Begins anew, with the body straight behind the head. */
    void layStraight(int head, int heading, int length) {
        hatch(Starts.tail(board, head, heading, length), heading);
        while (this.head != head) {
            grow();
        }
    }

    /** Adds a segment straight ahead. */
    void grow() {
        leaveHead();
        enter(board.next(head, heading));
    }

    /** Begins anew as a single segment. */
    void hatch(int cell, int heading) {
        this.heading = heading;
        front = 0;
        back = 0;
        score = 0;
        head = cell;
        tail = cell;
        outcome = Outcome.MOVED;
        erased = false;
        grid[cell] = headCode;
    }

    /** The head becomes body and links ahead; {@link #enter} completes the move. */
    void leaveHead() {
        grid[head] = bodyCode;
        links[front++ & (links.length - 1)] = (byte) heading;
    }

    void leaveTail() {
        grid[tail] = Grid.EMPTY;
        tail = follow(tail, back++);
    }

    void enter(int cell) {
        head = cell;
        grid[cell] = headCode;
    }

    /** Takes the snake off the grid; it still knows its body. */
    void erase() {
        for (int cell = tail, link = back; link != front; cell = follow(cell, link++)) {
            grid[cell] = Grid.EMPTY;
        }
        grid[head] = Grid.EMPTY;
        erased = true;
    }

    void addPoints(int points) {
        score = (int) Math.min((long) score + points, Integer.MAX_VALUE);
    }

    /** The way from the segment {@code fromTail} places before the tail to the next one towards the head. */
    int link(int fromTail) {
        return links[(back + fromTail) & (links.length - 1)];
    }

    private int follow(int cell, int link) {
        return board.next(cell, links[link & (links.length - 1)]);
    }

    void copyFrom(Snake other) {
        int count = other.front - other.back;
        int from = other.back & (links.length - 1);
        int first = Math.min(count, links.length - from);
        System.arraycopy(other.links, from, links, 0, first);
        if (first < count) {
            System.arraycopy(other.links, 0, links, first, count - first);
        }
        back = 0;
        front = count;
        head = other.head;
        tail = other.tail;
        heading = other.heading;
        score = other.score;
        outcome = other.outcome;
        erased = other.erased;
    }
}
