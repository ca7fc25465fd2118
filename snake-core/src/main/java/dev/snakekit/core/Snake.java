package dev.snakekit.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One snake of a game: a live, read-only view that changes as the game is stepped, on the game's thread. A dead snake
 * keeps the body it had before its fatal move, and the heading of that move.
 */
public final class Snake {
    /** Added to a link across a wrapped edge or through a portal. Any other is followed without asking the board. */
    private static final int JUMP = 4;

    private final Board board;
    private final byte[] grid;
    private final byte headCode;
    private final byte bodyCode;

    /** The board's four steps, 16 bits each. An array would cost every move a load and a bounds check. */
    private final long steps;

    /**
     * The body, as a deque in a ring buffer: the direction from each segment to the next, which is to say the latest
     * {@code length - 1} moves. A direction takes a quarter of the room of a cell, which is what makes a copy quick.
     */
    private final byte[] links;

    final int player;

    /** The next player's. Loops follow this, as setting up a loop over an array costs more than a snake's turn. */
    final @Nullable Snake next;

    private int length;
    private int score;

    /** An ordinal, as storing a reference would cost a collector's write barrier. */
    private int outcome;

    /** How many moves it has made in the game; masked, also the front of the ring. */
    long moves;

    int head;
    int tail;

    /** The ordinal of a direction. */
    int heading;

    /** Whether it has been taken off the grid. */
    boolean erased;

    /** The cell that the head is entering in this tick; {@link Board#NOWHERE} if it was dead before. */
    int target;

    Snake(Board board, byte[] grid, int player, @Nullable Snake next) {
        this.player = player;
        this.next = next;
        this.board = board;
        this.grid = grid;
        this.steps = pack(board.steps);
        this.headCode = (byte) (Grid.HEAD + player);
        this.bodyCode = (byte) (Grid.BODY + player);
        this.links = new byte[Integer.highestOneBit(board.width() * board.height() - 1) << 1];
    }

    private static long pack(int[] steps) {
        long packed = 0;
        for (int direction = 0; direction < steps.length; direction++) {
            packed |= (steps[direction] & 0xffffL) << (Short.SIZE * direction);
        }
        return packed;
    }

    private int step(int direction) {
        return (short) (steps >> (Short.SIZE * direction));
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
        Cell[] cells = new Cell[length];
        for (int segment = length - 1, cell = tail; segment > 0; cell = follow(cell, segment--)) {
            cells[segment] = board.cell(cell);
        }
        cells[0] = head();
        return List.of(cells);
    }

    /** The number of segments, head included. */
    public int length() {
        return length;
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
        return Outcome.of(outcome);
    }

    /** Whether it has not died. */
    public boolean isAlive() {
        return !Outcome.isFatal(outcome);
    }

    void setOutcome(Outcome outcome) {
        this.outcome = outcome.ordinal();
    }

    boolean has(Outcome outcome) {
        return this.outcome == outcome.ordinal();
    }

    /** The heading after asking for {@code move}: turning back is ignored. */
    int turned(Direction move) {
        int asked = move.ordinal();
        return (asked ^ heading) == 2 ? heading : asked;
    }

    void turn(Direction move) {
        heading = turned(move);
    }

    /** The cell that a head enters from {@code cell}, through edges and portals. */
    int beyond(int cell, int direction) {
        return board.next(cell, step(direction));
    }

    /** Marks the cell next to the head as its target, if that is empty, and says whether it was. */
    boolean reserve() {
        target = head + step(heading);
        if (grid[target] != Grid.EMPTY) {
            return false;
        }
        grid[target] = headCode;
        return true;
    }

    /** Undoes {@link #reserve}. */
    void release() {
        grid[target] = Grid.EMPTY;
    }

    /** Makes a whole move if it leads to an empty cell next to the head, and says whether it did. */
    boolean glide() {
        int ahead = head + step(heading);
        if (grid[ahead] != Grid.EMPTY) {
            return false;
        }
        moveTo(ahead);
        return true;
    }

    /** Makes a whole move to the cell next to the head, without growing. */
    void moveTo(int ahead) {
        drag(heading, ahead);
        enter(ahead);
    }

    /** Half of a move to {@code target}, which {@link #enter} completes. */
    void leave(boolean growing) {
        int link = target == head + step(heading) ? heading : heading + JUMP;
        if (growing) {
            addLink(link);
            length++;
        } else {
            drag(link, target);
        }
    }

    void enter(int cell) {
        head = cell;
        grid[cell] = headCode;
    }

    private void addLink(int link) {
        grid[head] = bodyCode;
        links[slot(0)] = (byte) link;
        moves++;
    }

    /** Links the head to {@code ahead} and gives up the tail. A single segment has no links to keep. */
    private void drag(int link, int ahead) {
        if (length == 1) {
            grid[head] = Grid.EMPTY;
            tail = ahead;
            moves++;
        } else {
            addLink(link);
            grid[tail] = Grid.EMPTY;
            tail = follow(tail, length);
        }
    }

    /** Begins anew with its tail on a cell; {@code segments - 1} calls of {@link #grow} lay the rest. */
    void hatch(int cell, int heading, int segments) {
        this.heading = heading;
        moves = 1L - segments;
        length = 1;
        score = 0;
        tail = cell;
        setOutcome(Outcome.MOVED);
        erased = false;
        enter(cell);
    }

    /** Adds a segment straight ahead. */
    void grow() {
        target = beyond(head, heading);
        leave(true);
        enter(target);
    }

    /** Begins anew, with the body straight behind the head. */
    void layStraight(int head, int heading, int segments) {
        hatch(Starts.tail(board, head, step(heading), segments), heading, segments);
        while (length < segments) {
            grow();
        }
    }

    /** Takes the snake off the grid; it still knows its body. */
    void erase() {
        paint(Grid.EMPTY, Grid.EMPTY);
        erased = true;
    }

    void draw() {
        if (!erased) {
            paint(bodyCode, headCode);
        }
    }

    private void paint(byte onBody, byte onHead) {
        for (int segment = length - 1, cell = tail; segment > 0; cell = follow(cell, segment--)) {
            grid[cell] = onBody;
        }
        grid[head] = onHead;
    }

    void addPoints(int points) {
        score = (int) Math.min((long) score + points, Integer.MAX_VALUE);
    }

    /** The way from a segment to the next one towards the head, which is segment 0. */
    Direction link(int segment) {
        return Direction.of(links[slot(segment)] % JUMP);
    }

    private int follow(int cell, int segment) {
        int link = links[slot(segment)];
        return link < JUMP ? cell + step(link) : beyond(cell, link - JUMP);
    }

    private int slot(int segment) {
        return ((int) moves - segment) & (links.length - 1);
    }

    void copyFrom(Snake other) {
        moves = other.moves;
        length = other.length;
        head = other.head;
        tail = other.tail;
        heading = other.heading;
        score = other.score;
        outcome = other.outcome;
        erased = other.erased;
        int from = slot(length - 1);
        int run = Math.min(length - 1, links.length - from);
        System.arraycopy(other.links, from, links, from, run);
        if (run < length - 1) {
            System.arraycopy(other.links, 0, links, 0, length - 1 - run);
        }
    }
}
