package dev.snakekit.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where food may lie: the floor that a start can reach, less dead ends. Immutable. */
final class PlayableCells {
    private final boolean[] members;

    /** Grid indices, in reading order. */
    private final int[] cells;

    /** With no starts, that is for a random one, it takes the largest region of the floor. */
    PlayableCells(Board board, List<Start> starts) {
        Search search = new Search(board);
        if (starts.isEmpty()) {
            search.floodLargestRegion();
        }
        for (Start start : starts) {
            search.flood(board.index(start.head()));
        }
        search.removeDeadEnds();
        members = search.reached;
        cells = new int[search.count];
        for (int cell = 0, found = 0; found < cells.length; cell++) {
            if (members[cell]) {
                cells[found++] = cell;
            }
        }
    }

    int count() {
        return cells.length;
    }

    boolean contains(int cell) {
        return members[cell];
    }

    int draw(SplitMix64 random) {
        return cells[random.nextInt(cells.length)];
    }

    private static final class Search {
        private final Board board;
        private final int[] pending;
        private int pendingCount;
        private boolean[] reached;
        private int count;

        Search(Board board) {
            this.board = board;
            this.pending = new int[board.width() * board.height()];
            this.reached = new boolean[board.terrain.length];
        }

        void floodLargestRegion() {
            int largest = 0;
            int origin = 0;
            for (int cell = 0; cell < reached.length; cell++) {
                int before = count;
                flood(cell);
                if (count - before > largest) {
                    largest = count - before;
                    origin = cell;
                }
            }
            if (largest < count) {
                reached = new boolean[reached.length];
                count = 0;
                flood(origin);
            }
        }

        void flood(int origin) {
            reach(origin);
            while (pendingCount > 0) {
                int cell = pending[--pendingCount];
                for (int step : board.steps) {
                    reach(board.next(cell, step));
                }
            }
        }

        private void reach(int cell) {
            if (!reached[cell] && board.terrain[cell] == Grid.EMPTY) {
                reached[cell] = true;
                count++;
                pending[pendingCount++] = cell;
            }
        }

        void removeDeadEnds() {
            for (int cell = 0; cell < reached.length; cell++) {
                removeIfDeadEnd(cell);
            }
            Map<Integer, List<Integer>> portalEntrances = pendingCount == 0 ? Map.of() : portalEntrances();
            while (pendingCount > 0) {
                int removed = pending[--pendingCount];
                for (int step : board.steps) {
                    removeIfDeadEnd(board.adjacent(removed, step));
                }
                for (int entrance : portalEntrances.getOrDefault(removed, List.of())) {
                    removeIfDeadEnd(entrance);
                }
            }
        }

        /** For each cell that a portal leads to, the cells from which a head gets there. */
        private Map<Integer, List<Integer>> portalEntrances() {
            Map<Integer, List<Integer>> entrances = new HashMap<>();
            for (Cell portal : board.portals().keySet()) {
                for (int step : board.steps) {
                    int entrance = board.adjacent(board.index(portal), -step);
                    if (reached[entrance]) {
                        entrances
                                .computeIfAbsent(board.next(entrance, step), exit -> new ArrayList<>())
                                .add(entrance);
                    }
                }
            }
            return entrances;
        }

        private void removeIfDeadEnd(int cell) {
            if (!reached[cell]) {
                return;
            }
            int waysOut = 0;
            for (int direction = 0; direction < 4 && waysOut < 2; direction++) {
                waysOut += reached[board.next(cell, board.steps[direction])] ? 1 : 0;
            }
            if (waysOut < 2) {
                reached[cell] = false;
                count--;
                pending[pendingCount++] = cell;
            }
        }
    }
}
