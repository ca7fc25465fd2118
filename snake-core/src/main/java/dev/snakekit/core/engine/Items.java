package dev.snakekit.core.engine;

import java.util.Arrays;
import java.util.List;

/**
 * The items on a board, as a layer under the snakes and the food. Each kind has a dense list, for reading by number and
 * for copying; the items of one cell are chained, for finding them by cell. Every change takes constant time.
 */
public final class Items {
    /** An item's id is its position in its kind's list, shifted by this, plus its kind, plus one. 0 ends a chain. */
    private static final int KIND_BITS = 7;

    public static final int MAX_KINDS = (1 << KIND_BITS) - 1;

    // An item is three numbers in its kind's list.
    private static final int CELL = 0;
    private static final int VALUE = 1;
    private static final int NEXT = 2;
    private static final int SIZE = 3;

    /** What each kind shows in the grid. */
    private final byte[] codes;

    private final int[][] lists;
    private final int[] counts;

    /** The id of the first item of each cell. */
    private final int[] chains;

    private int total;
    private int solid;

    Items(List<Byte> kinds, int cells) {
        this.codes = new byte[kinds.size()];
        for (int kind = 0; kind < codes.length; kind++) {
            codes[kind] = kinds.get(kind);
        }
        this.lists = new int[codes.length][16 * SIZE];
        this.counts = new int[codes.length];
        this.chains = new int[codes.length == 0 ? 0 : cells];
    }

    public int total() {
        return total;
    }

    boolean hasSolid() {
        return solid > 0;
    }

    public int count(int kind) {
        return counts[kind];
    }

    public int cell(int kind, int item) {
        return lists[kind][item * SIZE + CELL];
    }

    public int value(int kind, int item) {
        return lists[kind][item * SIZE + VALUE];
    }

    public boolean isAnyAt(int cell) {
        return chains[cell] != 0;
    }

    /** Its position in its kind's list, or {@link Grid#NONE}. */
    public int find(int kind, int cell) {
        for (int id = chains[cell]; id != 0; id = next(id)) {
            if (kind(id) == kind) {
                return id >> KIND_BITS;
            }
        }
        return Grid.NONE;
    }

    /** What a cell shows if only its items are on it: a wall before food before an item. */
    byte code(int cell) {
        byte code = Grid.EMPTY;
        for (int id = total == 0 ? 0 : chains[cell]; id != 0; id = next(id)) {
            code = code == Grid.EMPTY ? codes[kind(id)] : (byte) Math.min(code, codes[kind(id)]);
        }
        return code;
    }

    /** Returns whether the item is new. */
    boolean put(int kind, int cell, int value) {
        int item = find(kind, cell);
        boolean added = item == Grid.NONE;
        if (added) {
            item = counts[kind];
            makeRoom(kind, item + 1);
            link(kind, item, cell);
            tally(kind, 1);
        }
        lists[kind][item * SIZE + VALUE] = value;
        return added;
    }

    /** The last item of the kind takes its position. Returns whether there was one. */
    boolean remove(int kind, int cell) {
        int item = find(kind, cell);
        if (item == Grid.NONE) {
            return false;
        }
        int last = counts[kind] - 1;
        unlink(kind, item);
        if (item != last) {
            unlink(kind, last);
            link(kind, item, cell(kind, last));
            lists[kind][item * SIZE + VALUE] = value(kind, last);
        }
        tally(kind, -1);
        return true;
    }

    private void link(int kind, int item, int cell) {
        lists[kind][item * SIZE + CELL] = cell;
        lists[kind][item * SIZE + NEXT] = chains[cell];
        chains[cell] = (item << KIND_BITS) + kind + 1;
    }

    private void unlink(int kind, int item) {
        int cell = cell(kind, item);
        int id = (item << KIND_BITS) + kind + 1;
        if (chains[cell] == id) {
            chains[cell] = next(id);
            return;
        }
        int before = chains[cell];
        while (next(before) != id) {
            before = next(before);
        }
        lists[kind(before)][(before >> KIND_BITS) * SIZE + NEXT] = next(id);
    }

    private static int kind(int id) {
        return (id & MAX_KINDS) - 1;
    }

    private int next(int id) {
        return lists[kind(id)][(id >> KIND_BITS) * SIZE + NEXT];
    }

    private void tally(int kind, int change) {
        counts[kind] += change;
        total += change;
        solid += codes[kind] == Grid.WALL ? change : 0;
    }

    private void makeRoom(int kind, int count) {
        if (lists[kind].length < count * SIZE) {
            lists[kind] = Arrays.copyOf(lists[kind], 2 * count * SIZE);
        }
    }

    /** Takes every item off, and leaves its cell empty in the grid. */
    void clear(Grid grid) {
        for (int kind = 0; total > 0; kind++) {
            for (int item = 0; item < counts[kind]; item++) {
                chains[cell(kind, item)] = 0;
                grid.set(cell(kind, item), Grid.EMPTY);
            }
            tally(kind, -counts[kind]);
        }
    }

    /** Copies the items to a layer that has none, and shows them in the grid. */
    void copyFrom(Items other, Grid grid) {
        for (int kind = 0; total < other.total; kind++) {
            makeRoom(kind, other.counts[kind]);
            System.arraycopy(other.lists[kind], 0, lists[kind], 0, other.counts[kind] * SIZE);
            tally(kind, other.counts[kind]);
            for (int item = 0; item < counts[kind]; item++) {
                int cell = cell(kind, item);
                chains[cell] = other.chains[cell];
                grid.set(cell, other.code(cell));
            }
        }
    }
}
