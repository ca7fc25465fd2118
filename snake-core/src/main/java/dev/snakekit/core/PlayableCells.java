package dev.snakekit.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds where food may lie: the floor that a start can reach, less dead ends. */
final class PlayableCells {
    private final Board board;
    private final int[] pending;
    private int pendingCount;

    private PlayableCells(Board board) {
        this.board = board;
        this.pending = new int[board.width() * board.height()];
    }

    /** In reading order. With no starts, that is for a random one, it takes the largest region of the floor. */
    static int[] of(Board board, List<Start> starts) {
        PlayableCells search = new PlayableCells(board);
        BitSet reached = starts.isEmpty() ? search.largestRegion() : new BitSet();
        for (Start start : starts) {
            search.flood(board.index(start.head()), reached);
        }
        search.removeDeadEnds(reached);
        int[] cells = new int[reached.cardinality()];
        for (int i = 0, cell = -1; i < cells.length; i++) {
            cell = reached.nextSetBit(cell + 1);
            cells[i] = cell;
        }
        return cells;
    }

    private BitSet largestRegion() {
        BitSet seen = new BitSet();
        BitSet largest = new BitSet();
        int largestSize = 0;
        int origin = 0;
        for (int cell = 0; cell < board.terrain.length; cell++) {
            int size = flood(cell, seen);
            if (size > largestSize) {
                largestSize = size;
                origin = cell;
            }
        }
        flood(origin, largest);
        return largest;
    }

    /** Adds the floor that {@code origin} leads to, and returns how many cells were new. */
    private int flood(int origin, BitSet reached) {
        int added = 0;
        reach(origin, reached);
        for (; pendingCount > 0; added++) {
            int cell = pending[--pendingCount];
            for (int direction = 0; direction < 4; direction++) {
                reach(board.next(cell, direction), reached);
            }
        }
        return added;
    }

    private void reach(int cell, BitSet reached) {
        if (board.terrain[cell] == Grid.EMPTY && !reached.get(cell)) {
            reached.set(cell);
            pending[pendingCount++] = cell;
        }
    }

    private void removeDeadEnds(BitSet cells) {
        // Wrapped edges and portals lead into a cell from somewhere other than its four neighbours.
        Map<Integer, List<Integer>> farEntrances = new HashMap<>();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            for (int direction = 0; direction < 4; direction++) {
                int next = board.next(cell, direction);
                if (next != cell + board.offsets[direction]) {
                    farEntrances.computeIfAbsent(next, key -> new ArrayList<>()).add(cell);
                }
            }
            removeIfDeadEnd(cell, cells);
        }
        while (pendingCount > 0) {
            int removed = pending[--pendingCount];
            for (int offset : board.offsets) {
                removeIfDeadEnd(removed + offset, cells);
            }
            for (int entrance : farEntrances.getOrDefault(removed, List.of())) {
                removeIfDeadEnd(entrance, cells);
            }
        }
    }

    private void removeIfDeadEnd(int cell, BitSet cells) {
        if (!cells.get(cell)) {
            return;
        }
        int waysOut = 0;
        for (int direction = 0; direction < 4; direction++) {
            waysOut += cells.get(board.next(cell, direction)) ? 1 : 0;
        }
        if (waysOut <= 1) {
            cells.clear(cell);
            pending[pendingCount++] = cell;
        }
    }
}
