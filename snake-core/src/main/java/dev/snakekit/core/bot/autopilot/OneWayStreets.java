package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.search.IntList;
import java.util.Arrays;
import java.util.Optional;

/**
 * The board as a directed graph. Each cell is a one-way street between two junctions, and <em>every junction has as
 * many exits as entrances</em>. So a snake that keeps to the streets always has a way on: each exit that its body fills
 * was fed by another entrance, except the one that its tail is leaving. Immutable.
 *
 * <p>Streets follow the rings of a {@link RingCover}. Where two rings run side by side, a junction lets a snake change
 * from either to the other; elsewhere a junction has one entrance and one exit. Junction {@code j} has the exits {@code
 * 2j} and {@code 2j + 1}, so {@code street ^ 1} is the other exit, which may not {@linkplain #exists exist}.
 */
final class OneWayStreets {
    static final int NONE = RingCover.NONE;

    /** The number of streets that exist, which is the longest snake that they hold. */
    final int count;

    private final int width;
    private final int[] streetAt;
    private final int[] ends;

    /** The street before each on its ring. */
    private final int[] feeders;

    /**
     * Each street runs between two regions of the plane: the inside of its ring, and a gap between rings. All that is
     * beyond the walls is one gap. A body that borders a region twice has walled off a part of the board.
     */
    private final int[] rings;

    private final int[] gaps;
    private int regions;

    private OneWayStreets(RingCover cover) {
        this.width = cover.board.width();
        this.streetAt = new int[cover.next.length];
        int[] crossings = crossings(cover);
        int size = numberStreets(cover.next, crossings);
        this.feeders = RingCover.none(size);
        this.ends = new int[size];
        int existing = 0;
        for (int cell = 0; cell < streetAt.length; cell++) {
            if (cover.next[cell] != NONE) {
                int onward = streetAt[cover.next[cell]];
                ends[streetAt[cell]] = onward / 2;
                feeders[onward] = streetAt[cell];
                existing++;
            }
            if (cover.hasTwin(cell)) {
                streetAt[cover.twins[cell]] = streetAt[cell];
            }
        }
        this.count = existing;
        this.rings = numberRegions(false);
        this.gaps = numberRegions(true);
    }

    /** OneWayStreets through every playable cell, all reachable from each other; there are some on every open board. */
    static Optional<OneWayStreets> of(Rules rules, boolean clockwise) {
        return RingCover.cover(rules, clockwise).map(OneWayStreets::new).filter(OneWayStreets::isConnected);
    }

    /** For each cell, the cell that shares its junction ahead, or {@link #NONE}. */
    private static int[] crossings(RingCover cover) {
        int[] next = cover.next;
        int[] crossings = RingCover.none(next.length);
        for (int cell = 0; cell < next.length; cell++) {
            for (int side = 0; side < RingCover.SIDES && next[cell] != NONE && crossings[cell] == NONE; side++) {
                int other = cover.beside(next[cell], side);
                if (other != NONE
                        && next[other] != NONE
                        && next[other] == cover.beside(cell, side)
                        && crossings[other] == NONE
                        && mayCross(cover, crossings, cell, other)
                        && mayCross(cover, crossings, other, cell)) {
                    crossings[cell] = other;
                    crossings[other] = cell;
                }
            }
        }
        return crossings;
    }

    /** A twin has no way across, and a snake cannot take a street that leads straight back. */
    private static boolean mayCross(RingCover cover, int[] crossings, int from, int other) {
        int to = cover.next[other];
        return to != from
                && !cover.hasTwin(from)
                && !cover.hasTwin(to)
                && cover.next[to] != from
                && (crossings[to] == NONE || cover.next[crossings[to]] != from);
    }

    private int numberStreets(int[] next, int[] crossings) {
        Arrays.fill(streetAt, NONE);
        int size = 0;
        for (int cell = 0; cell < next.length; cell++) {
            if (next[cell] != NONE && streetAt[next[cell]] == NONE) {
                streetAt[next[cell]] = size;
                if (crossings[cell] != NONE) {
                    streetAt[next[crossings[cell]]] = size + 1;
                }
                size += 2;
            }
        }
        return size;
    }

    /** A region's border is the loop made by crossing at every junction, or at none. */
    private int[] numberRegions(boolean crossing) {
        int[] numbers = RingCover.none(size());
        for (int first = 0; first < size(); first++) {
            if (exists(first) && numbers[first] == NONE) {
                for (int street = first; numbers[street] == NONE; ) {
                    numbers[street] = regions;
                    street = feeders[crossing && exists(street ^ 1) ? street ^ 1 : street];
                }
                regions++;
            }
        }
        return numbers;
    }

    private boolean isConnected() {
        boolean[] reached = new boolean[size() / 2];
        IntList junctions = new IntList();
        junctions.add(0);
        for (int i = 0; count > 0 && i < junctions.size(); i++) {
            int junction = junctions.get(i);
            for (int exit = 2 * junction; exit <= 2 * junction + 1; exit++) {
                if (exists(exit) && ends[exit] != 0 && !reached[ends[exit]]) {
                    reached[ends[exit]] = true;
                    junctions.add(ends[exit]);
                }
            }
        }
        return junctions.size() == reached.length;
    }

    /** One more than the highest number of a street. */
    int size() {
        return ends.length;
    }

    boolean exists(int street) {
        return feeders[street] != NONE;
    }

    /** The junction that a street leads to. */
    int end(int street) {
        return ends[street];
    }

    /** An entrance of the junction that {@code street} leaves; the other one is that of {@code street ^ 1}. */
    int feeder(int street) {
        return feeders[street];
    }

    /** The street through a cell, or {@link #NONE} if the cell is not playable. */
    int at(Cell cell) {
        return streetAt[cell.y() * width + cell.x()];
    }

    int regions() {
        return regions;
    }

    int ring(int street) {
        return rings[street];
    }

    int gap(int street) {
        return gaps[street];
    }

    /** The region that borders {@code to} but not {@code from}, where a junction with two exits joins them. */
    int regionAhead(int from, int to) {
        return feeders[to] == from ? gaps[to] : rings[to];
    }
}
