package dev.snakekit.core.engine;

/**
 * The cells of a snake, as a deque in a ring buffer. Neighbours in the deque need not be neighbours on the board, so a
 * head can jump. It grows at either end, and shrinks at the tail, which {@link #reverse} can make of the head.
 * Further segments can be stacked on the tail's cell; the tail then stays until they are used up.
 */
public class Body {
    /** The cells behind the head. Its length is a power of two, so a mask turns any position into a slot. */
    private int[] ring = new int[2];

    /** The head's cell. Its slot in the ring is stale until another cell becomes the head. */
    private int head;

    private int headPosition;

    /** 1 or -1: the way from the tail's position to the head's. */
    private int forwards;

    /** How far the head's position is from the tail's. */
    private int span;

    private int stacked;

    Body() {
        clear(0);
    }

    /** Leaves only a head, on that cell. */
    final void clear(int cell) {
        head = cell;
        forwards = 1;
        span = 0;
        stacked = 0;
    }

    /** The number of cells covered. */
    public final int size() {
        return span * forwards + 1;
    }

    public final int head() {
        return head;
    }

    public final int tail() {
        return span == 0 ? head : ring[slot(headPosition - span)];
    }

    /** The cell of that segment, counted from the head's 0. */
    public final int get(int segment) {
        return segment == 0 ? head : ring[slot(headPosition - segment * forwards)];
    }

    private int slot(int position) {
        return position & (ring.length - 1);
    }

    /** There must be room, which {@link #removeTail} or {@link #makeRoom} makes. */
    final void addHead(int cell) {
        span += forwards;
        storeHead();
        head = cell;
    }

    /** There must be room. */
    final void addTail(int cell) {
        span += forwards;
        ring[slot(headPosition - span)] = cell;
    }

    /** Adds a head and removes the tail, whose cell it returns. */
    final int slide(int cell) {
        int tail = head;
        if (span != 0) {
            tail = ring[slot(headPosition - span)];
            storeHead();
        }
        head = cell;
        return tail;
    }

    /** Makes way for a new head. */
    private void storeHead() {
        ring[slot(headPosition)] = head;
        headPosition += forwards;
    }

    /** Returns the cell that it gives up. */
    final int removeTail() {
        int tail = tail();
        span -= forwards;
        return tail;
    }

    /** Undoes the latest change, which was a {@link #slide} from that cell. The ring still holds the old tail. */
    final void slideBack(int cell) {
        headPosition -= span == 0 ? 0 : forwards;
        head = cell;
    }

    /** Makes sure that it can cover that many cells with no more allocation. */
    final void makeRoom(int cells) {
        if (cells > ring.length) {
            int[] small = ring;
            ring = new int[2 * Integer.highestOneBit(cells - 1)];
            for (int segment = 1; segment < size(); segment++) {
                int position = headPosition - segment * forwards;
                ring[slot(position)] = small[position & (small.length - 1)];
            }
        }
    }

    /** Swaps head and tail, in constant time. */
    final void reverse() {
        ring[slot(headPosition)] = head;
        head = tail();
        headPosition -= span;
        span = -span;
        forwards = -forwards;
    }

    /** The number of further segments on the tail's cell. */
    public final int stacked() {
        return stacked;
    }

    /** Stacks that many more segments on the tail or, if negative, fewer. */
    final void stack(int segments) {
        stacked += segments;
    }

    final void copyFrom(Body other) {
        makeRoom(other.ring.length);
        int size = other.size();
        int first = other.slot(other.headPosition - Math.max(0, other.span));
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
