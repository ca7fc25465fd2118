package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.SearchGrid;

/**
 * Looks depth first for a way that winds through a room until the body has left the door. It finds ways out that the
 * detours of {@link EscapeSearch} miss, but only in small rooms, as it measures what is left after each step.
 */
final class WindingSearch {
    private static final int MOST_CELLS_MEASURED = 100_000;
    private static final int LONGEST_WAY = 200;

    private final SearchGrid grid;
    private final boolean[] onWay;
    private final boolean[] measured;
    private final IntList room = new IntList();
    private final IntList way = new IntList();
    private int budget;
    private int slack;

    WindingSearch(SearchGrid grid) {
        this.grid = grid;
        this.onWay = new boolean[grid.size()];
        this.measured = new boolean[grid.size()];
    }

    /**
     * Whether there is a way from {@code head} into a cell that the body has left {@code slack} ticks before. If so, it
     * replaces {@code cells} with it, the next cell last.
     */
    boolean find(int head, int slack, IntList cells) {
        this.slack = slack;
        budget = MOST_CELLS_MEASURED;
        way.clear();
        if (!leadsOut(head, 0)) {
            return false;
        }
        cells.copyFrom(way);
        return true;
    }

    /** Tries the cells with the fewest vacant neighbours first, as they are the likeliest to be cut off. */
    private boolean leadsOut(int from, int tick) {
        if (tick > 0 && grid.opensAt(from) > 0) {
            return grid.opensAt(from) + slack <= tick;
        }
        onWay[from] = true;
        boolean found = false;
        boolean hopeful = budget > 0 && tick < LONGEST_WAY && hasRoom(from, tick);
        for (int turn = 0; hopeful && !found && turn < 16; turn++) {
            int next = grid.next(from, turn % 4);
            found = next != SearchGrid.WALL
                    && !onWay[next]
                    && vacantAround(next) == turn / 4
                    && leadsOut(next, tick + 1);
            if (found) {
                way.add(next);
            }
        }
        onWay[from] = false;
        return found;
    }

    private int vacantAround(int cell) {
        int vacant = 0;
        for (int direction = 0; direction < 4; direction++) {
            int next = grid.next(cell, direction);
            vacant += grid.isVacant(next) && !onWay[next] ? 1 : 0;
        }
        return Math.min(vacant, 3);
    }

    /** Whether the cells in reach are enough to last until one of the body beside them comes free. */
    private boolean hasRoom(int from, int tick) {
        int opening = Integer.MAX_VALUE;
        room.add(from);
        for (int i = 0; i < room.size() && opening > tick + room.size() - slack; i++) {
            for (int direction = 0; direction < 4; direction++) {
                int next = grid.next(room.get(i), direction);
                if (next == SearchGrid.WALL || onWay[next] || measured[next]) {
                    continue;
                }
                if (grid.isVacant(next)) {
                    measured[next] = true;
                    room.add(next);
                } else {
                    opening = Math.min(opening, grid.opensAt(next));
                }
            }
        }
        boolean enough = opening <= tick + room.size() - slack;
        budget -= room.size();
        while (room.size() > 0) {
            measured[room.removeLast()] = false;
        }
        return enough;
    }
}
