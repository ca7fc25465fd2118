package dev.snakekit.core.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where food may lie: the floor that a start can reach, less dead ends. Immutable. */
public final class PlayableCells {
    private final boolean[] members;

    /** Grid indices, in reading order. */
    private final int[] cells;

    /** With no heads, that is for a random start, it takes the largest region of the floor. */
    public PlayableCells(Terrain terrain, int[] heads) {
        Flood search = new Flood(terrain);
        if (heads.length == 0) {
            search.floodLargestRegion();
        }
        for (int head : heads) {
            search.flood(head);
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

    public int count() {
        return cells.length;
    }

    public boolean contains(int cell) {
        return members[cell];
    }

    int get(int position) {
        return cells[position];
    }

    int draw(SplitMix64 random) {
        return cells[random.nextInt(cells.length)];
    }

    private static final class Flood {
        private final Terrain terrain;
        private final int[] pending;
        private int pendingCount;
        private boolean[] reached;
        private int count;

        Flood(Terrain terrain) {
            this.terrain = terrain;
            this.pending = new int[terrain.width * terrain.height];
            this.reached = new boolean[terrain.size()];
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
                for (int direction = 0; direction < 4; direction++) {
                    reach(terrain.next(cell, direction));
                }
            }
        }

        private void reach(int cell) {
            if (!reached[cell] && terrain.get(cell) == Grid.EMPTY) {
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
                for (int direction = 0; direction < 4; direction++) {
                    removeIfDeadEnd(terrain.adjacent(removed, direction));
                }
                for (int entrance : portalEntrances.getOrDefault(removed, List.of())) {
                    removeIfDeadEnd(entrance);
                }
            }
        }

        /** For each cell that a portal leads to, the cells from which a head gets there. */
        private Map<Integer, List<Integer>> portalEntrances() {
            Map<Integer, List<Integer>> entrances = new HashMap<>();
            for (int portal : terrain.portals()) {
                for (int direction = 0; direction < 4; direction++) {
                    int entrance = terrain.adjacent(portal, direction ^ 2);
                    if (reached[entrance]) {
                        entrances
                                .computeIfAbsent(terrain.next(entrance, direction), exit -> new ArrayList<>())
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
                waysOut += reached[terrain.next(cell, direction)] ? 1 : 0;
            }
            if (waysOut < 2) {
                reached[cell] = false;
                count--;
                pending[pendingCount++] = cell;
            }
        }
    }
}
