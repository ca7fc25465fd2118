package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import java.util.Arrays;

/**
 * A breadth-first search of a {@link Floor} that enters a cell only once its snake has left it. Several seeds race
 * each other: a cell belongs to the first to reach it, and to the one seeded first in a tie.
 */
final class Search {
    static final int DONE = -1;

    private static final int UNSEEN = -1;

    final Floor floor;
    private final int[] queue;
    private final int[] ticks;
    private final int[] parents;
    private final byte[] owners;
    private int taken;
    private int found;

    Search(Floor floor) {
        this.floor = floor;
        this.queue = new int[floor.size()];
        this.ticks = new int[floor.size()];
        this.parents = new int[floor.size()];
        this.owners = new byte[floor.size()];
        Arrays.fill(ticks, UNSEEN);
    }

    /** Forgets the last search, in time proportional to its size and not the board's. */
    void reset() {
        for (int i = 0; i < found; i++) {
            ticks[queue[i]] = UNSEEN;
        }
        taken = 0;
        found = 0;
    }

    /** Starts from {@code cell}, entered on the next tick, if that is possible. */
    void seed(int cell, int owner) {
        visit(cell, DONE, 1, owner);
    }

    /** Starts from each cell that a head can enter on the next tick. */
    void seedAhead(int head, Direction heading, int owner) {
        for (int turn = 3; turn <= 5; turn++) {
            seed(floor.next(head, (heading.ordinal() + turn) % 4), owner);
        }
    }

    /** The next cell, nearest first, or {@link #DONE}. */
    int next() {
        if (taken == found) {
            return DONE;
        }
        int cell = queue[taken++];
        for (int direction = 0; direction < 4; direction++) {
            visit(floor.next(cell, direction), cell, ticks[cell] + 1, owners[cell]);
        }
        return cell;
    }

    private void visit(int cell, int parent, int tick, int owner) {
        if (cell != Floor.WALL && ticks[cell] == UNSEEN && floor.opensAt(cell) <= tick) {
            ticks[cell] = tick;
            parents[cell] = parent;
            owners[cell] = (byte) owner;
            queue[found++] = cell;
        }
    }

    /** How many cells, up to {@code enough}, a head can reach after entering {@code cell} on the next tick. */
    int room(int cell, int enough) {
        reset();
        seed(cell, 0);
        while (taken < Math.min(enough, found)) {
            next();
        }
        return taken;
    }

    /** How many cells {@link #next()} has given. */
    int taken() {
        return taken;
    }

    /** When a cell that was found is entered. */
    int tick(int cell) {
        return ticks[cell];
    }

    /** The cell before it on its path, or {@link #DONE} for a seed. */
    int parent(int cell) {
        return parents[cell];
    }

    int owner(int cell) {
        return owners[cell];
    }
}
