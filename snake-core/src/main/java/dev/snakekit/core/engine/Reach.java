package dev.snakekit.core.engine;

import java.util.Arrays;

/**
 * Tells where food may lie among solid items, which the rules' playable cells know nothing of. It searches from the
 * heads straight towards the cell in question, so on an open board an answer costs about as much as going there.
 */
final class Reach {
    /** A way that goes on for this long without turning back is taken to be no dead end. */
    private static final int LONGEST_DEAD_END = 128;

    private final Grid grid;
    private final Terrain terrain;

    /** The search that last reached each cell. */
    private final int[] marks;

    private int search;
    private int[] pending = new int[64];
    private int pendingCount;

    Reach(Grid grid) {
        this.grid = grid;
        this.terrain = grid.terrain;
        this.marks = new int[terrain.size()];
    }

    /** Begins a search from the first {@code count} of these cells. */
    void from(int[] heads, int count) {
        search++;
        pendingCount = 0;
        for (int head = 0; head < count; head++) {
            push(heads[head]);
        }
    }

    boolean isPlayable(int cell) {
        return reaches(cell) && !isDeadEnd(cell);
    }

    /** Goes on from where the last question left off. */
    private boolean reaches(int goal) {
        int goalX = terrain.x(goal);
        int goalY = terrain.y(goal);
        while (marks[goal] != search && pendingCount > 0) {
            int cell = pending[--pendingCount];
            int dx = goalX - terrain.x(cell);
            int dy = goalY - terrain.y(cell);
            int across = dx > 0 ? 1 : 3;
            int along = dy > 0 ? 2 : 0;
            int best = Math.abs(dx) > Math.abs(dy) ? across : along;
            int second = across + along - best;
            // The last to be pushed is tried first. The best way is followed for as long as it leads nearer.
            visit(cell, best ^ 2);
            visit(cell, second ^ 2);
            visit(cell, second);
            int steps = Math.max(Math.abs(dx), Math.abs(dy));
            for (; steps > 0 && visit(cell, best); steps--) {
                cell = pending[pendingCount - 1];
            }
        }
        return marks[goal] == search;
    }

    private boolean visit(int from, int direction) {
        int cell = terrain.next(from, direction);
        boolean fresh = marks[cell] != search && !grid.isWall(cell);
        if (fresh) {
            push(cell);
        }
        return fresh;
    }

    private void push(int cell) {
        if (pendingCount == pending.length) {
            pending = Arrays.copyOf(pending, 2 * pendingCount);
        }
        marks[cell] = search;
        pending[pendingCount++] = cell;
    }

    private boolean isDeadEnd(int cell) {
        int waysOut = 0;
        for (int direction = 0; direction < 4 && waysOut < 2; direction++) {
            waysOut += leadsOn(cell, direction, LONGEST_DEAD_END) ? 1 : 0;
        }
        return waysOut < 2;
    }

    private boolean leadsOn(int from, int direction, int steps) {
        int cell = terrain.next(from, direction);
        if (grid.isWall(cell)) {
            return false;
        }
        int right = (direction + 1) % 4;
        return steps == 0
                || isSquare(cell, direction, right)
                || leadsOn(cell, direction, steps - 1)
                || leadsOn(cell, right, steps - 1)
                || leadsOn(cell, right ^ 2, steps - 1);
    }

    /** Whether the cell is a corner of four open ones, round which a snake can turn. */
    private boolean isSquare(int cell, int one, int other) {
        int ahead = terrain.next(cell, one);
        return !grid.isWall(ahead)
                && !grid.isWall(terrain.next(cell, other))
                && !grid.isWall(terrain.next(ahead, other));
    }
}
