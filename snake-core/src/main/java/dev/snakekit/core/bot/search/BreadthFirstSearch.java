package dev.snakekit.core.bot.search;

import dev.snakekit.core.Direction;
import java.util.Arrays;

/**
 * A breadth-first search of a {@link SearchGrid} that enters a cell only once its snake has left it. Several seeds race
 * each other: a cell belongs to the first to reach it, and to the one seeded first in a tie.
 */
public final class BreadthFirstSearch {
    public static final int DONE = -1;

    private static final int UNSEEN = -1;

    public final SearchGrid grid;
    private final int[] queue;
    private final int[] ticks;
    private final int[] parents;
    private final byte[] owners;
    private int taken;
    private int found;

    public BreadthFirstSearch(SearchGrid grid) {
        this.grid = grid;
        this.queue = new int[grid.size()];
        this.ticks = new int[grid.size()];
        this.parents = new int[grid.size()];
        this.owners = new byte[grid.size()];
        Arrays.fill(ticks, UNSEEN);
    }

    /** Forgets the last search, in time proportional to its size and not the board's. */
    public void reset() {
        for (int i = 0; i < found; i++) {
            ticks[queue[i]] = UNSEEN;
        }
        taken = 0;
        found = 0;
    }

    /** Starts from {@code cell}, entered on the next tick, if that is possible. */
    public void seed(int cell, int owner) {
        visit(cell, DONE, 1, owner);
    }

    /** Starts from each cell that a head can enter on the next tick. */
    public void seedAhead(int head, Direction heading, int owner) {
        for (int turn = 3; turn <= 5; turn++) {
            seed(grid.next(head, (heading.ordinal() + turn) % 4), owner);
        }
    }

    /** The next cell, nearest first, or {@link #DONE}. */
    public int next() {
        if (taken == found) {
            return DONE;
        }
        int cell = queue[taken++];
        for (int direction = 0; direction < 4; direction++) {
            visit(grid.next(cell, direction), cell, ticks[cell] + 1, owners[cell]);
        }
        return cell;
    }

    private void visit(int cell, int parent, int tick, int owner) {
        if (cell != SearchGrid.WALL && ticks[cell] == UNSEEN && grid.opensAt(cell) <= tick) {
            ticks[cell] = tick;
            parents[cell] = parent;
            owners[cell] = (byte) owner;
            queue[found++] = cell;
        }
    }

    /** How many cells, up to {@code enough}, a head can reach after entering {@code cell} on the next tick. */
    public int room(int cell, int enough) {
        reset();
        seed(cell, 0);
        while (taken < Math.min(enough, found)) {
            next();
        }
        return taken;
    }

    /** How many cells {@link #next()} has given. */
    public int taken() {
        return taken;
    }

    /** When a cell that was found is entered. */
    public int tick(int cell) {
        return ticks[cell];
    }

    /** The cell before it on its path, or {@link #DONE} for a seed. */
    public int parent(int cell) {
        return parents[cell];
    }

    public int owner(int cell) {
        return owners[cell];
    }
}
