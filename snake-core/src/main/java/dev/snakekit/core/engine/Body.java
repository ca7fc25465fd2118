package dev.snakekit.core.engine;

/**
 * The cells of a snake, as a deque in a ring buffer. Neighbours in the deque need not be neighbours on the board, so a
 * head can jump. Further segments can be stacked on the tail's cell; the tail then stays until they are used up.
 */
public final class Body {
    /** Its length is a power of two, so a mask turns any position into a slot. */
    private int[] ring;

    private int headPosition;

    /** 1 or -1: the way from the tail's position to the head's. */
    private int forwards;

    /** How far the head's position is from the tail's. */
    private int span;

    /** The head's cell, which every move needs first. */
    private int head;

    private int stacked;

    /** An empty body that allocates nothing until it covers more than {@code capacity} cells. */
    public Body(int capacity) {
        ring = new int[Integer.highestOneBit(Math.max(1, capacity - 1)) * 2];
        clear();
    }

    public void clear() {
        forwards = 1;
        span = -1;
        stacked = 0;
    }

    /** The number of cells covered. */
    public int size() {
        return span * forwards + 1;
    }

    public int head() {
        return head;
    }

    public int tail() {
        return ring[(headPosition - span) & (ring.length - 1)];
    }

    /** The cell of that segment, counted from the head's 0. */
    public int get(int segment) {
        return ring[(headPosition - segment * forwards) & (ring.length - 1)];
    }

    /** There must be room, which {@link #removeTail} or {@link #makeRoom} makes. */
    public void addHead(int cell) {
        span += forwards;
        advance(cell);
    }

    public void addTail(int cell) {
        makeRoom();
        span += forwards;
        ring[(headPosition - span) & (ring.length - 1)] = cell;
    }

    /** Adds a head and removes the tail, whose cell it returns. */
    public int slide(int cell) {
        int tail = tail();
        advance(cell);
        return tail;
    }

    private void advance(int cell) {
        headPosition += forwards;
        ring[headPosition & (ring.length - 1)] = cell;
        head = cell;
    }

    /** Returns the cell that it gives up. */
    public int removeTail() {
        int tail = tail();
        span -= forwards;
        return tail;
    }

    /** Returns the cell that it gives up. */
    public int removeHead() {
        int removed = head;
        head = get(1);
        headPosition -= forwards;
        span -= forwards;
        return removed;
    }

    /** Makes sure that there is room for one more cell. */
    public void makeRoom() {
        if (size() == ring.length) {
            int[] full = ring;
            ring = new int[2 * full.length];
            System.arraycopy(full, 0, ring, 0, full.length);
            System.arraycopy(full, 0, ring, full.length, full.length);
        }
    }

    /** Swaps head and tail, in constant time. */
    public void reverse() {
        headPosition -= span;
        span = -span;
        forwards = -forwards;
        head = get(0);
    }

    /** The number of further segments on the tail's cell. */
    public int stacked() {
        return stacked;
    }

    /** Stacks that many more segments on the tail or, if negative, fewer. */
    public void stack(int segments) {
        stacked += segments;
    }

    public void copyFrom(Body other) {
        if (ring.length < other.ring.length) {
            ring = new int[other.ring.length];
        }
        int size = other.size();
        int first = (other.headPosition - Math.max(0, other.span)) & (other.ring.length - 1);
        int run = Math.min(size, other.ring.length - first);
        System.arraycopy(other.ring, first, ring, 0, run);
        if (run < size) {
            System.arraycopy(other.ring, 0, ring, run, size - run);
        }
        forwards = other.forwards;
        span = other.span;
        headPosition = Math.max(0, span);
        head = other.head;
        stacked = other.stacked;
    }
}
