package dev.snakekit.core.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An empty board: one {@link Grid} code for each cell, row by row, inside a border. The border lets a move look ahead,
 * and an observation copy whole rows, with no test for the edges. Immutable.
 */
public final class Terrain {
    /** How thick the border is. One strip lies both right of a row and left of the next. */
    static final int BORDER = 7;

    /** A corner of the border, where a head ends up if portals lead it round for ever. It is always a wall. */
    private static final int NOWHERE = 0;

    public final int width;
    public final int height;
    public final boolean wraps;

    final byte[] codes;
    final int stride;

    /** The change of index in each direction, as four 16-bit numbers with the first direction's lowest. */
    final long steps;

    private final SortedMap<Integer, Integer> exits;
    private final int[] portals;

    /** Where a head comes out, by position in {@code portals}, then by direction. */
    private final int[] landings;

    private final int[] sortedLandings;

    private Terrain(int width, int height, boolean wraps, byte[] codes, SortedMap<Integer, Integer> exits) {
        this.width = width;
        this.height = height;
        this.wraps = wraps;
        this.codes = codes;
        this.stride = width + BORDER;
        this.steps = pack(-stride, 1, stride, -1);
        this.exits = exits;
        this.portals = exits.keySet().stream().mapToInt(Integer::intValue).toArray();
        this.landings = new int[4 * portals.length];
        drawBorder();
        int landing = 0;
        for (int exit : exits.values()) {
            for (int direction = 0; direction < 4; direction++) {
                landings[landing++] = beyondPortals(exit, direction);
            }
        }
        this.sortedLandings = landings.clone();
        Arrays.sort(sortedLandings);
    }

    private static long pack(int... steps) {
        long packed = 0;
        for (int direction = 0; direction < steps.length; direction++) {
            packed |= (steps[direction] & 0xffffL) << (Short.SIZE * direction);
        }
        return packed;
    }

    public static Terrain open(int width, int height, boolean wraps) {
        int size = (width + BORDER) * (height + 2 * BORDER) + BORDER;
        return new Terrain(width, height, wraps, new byte[size], new TreeMap<>());
    }

    public Terrain withWrap(boolean wrap) {
        return new Terrain(width, height, wrap, codes.clone(), exits);
    }

    public Terrain withWalls(int[] walls) {
        byte[] changed = codes.clone();
        for (int wall : walls) {
            changed[wall] = Grid.WALL;
        }
        return new Terrain(width, height, wraps, changed, exits);
    }

    /** With further portals, each mapped to its exit. */
    public Terrain withPortals(Map<Integer, Integer> added) {
        SortedMap<Integer, Integer> all = new TreeMap<>(exits);
        all.putAll(added);
        byte[] changed = codes.clone();
        added.keySet().forEach(portal -> changed[portal] = Grid.PORTAL);
        return new Terrain(width, height, wraps, changed, all);
    }

    private void drawBorder() {
        byte border = wraps ? Grid.SEAM : Grid.WALL;
        Arrays.fill(codes, 0, index(0, 0), border);
        for (int y = 0; y < height; y++) {
            Arrays.fill(codes, index(width, y), y + 1 < height ? index(0, y + 1) : codes.length, border);
        }
        codes[NOWHERE] = Grid.WALL;
    }

    private int beyondPortals(int exit, int direction) {
        int cell = exit;
        while (codes[cell] == Grid.PORTAL) {
            cell = adjacent(cell, direction);
            if (cell == exit) {
                return NOWHERE;
            }
        }
        return cell;
    }

    /** One more than the largest index. */
    public int size() {
        return codes.length;
    }

    public byte get(int cell) {
        return codes[cell];
    }

    /** Whether any number is the index of a cell of the board that is neither wall nor portal. */
    public boolean isFloor(int cell) {
        return cell >= 0 && cell < codes.length && codes[cell] == Grid.EMPTY;
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    public int index(int x, int y) {
        return (y + BORDER) * stride + x + BORDER;
    }

    /** Just off the board it is -1 or the width. */
    public int x(int cell) {
        return (cell - 1) % stride - (BORDER - 1);
    }

    public int y(int cell) {
        return (cell - 1) / stride - BORDER;
    }

    /** What to add to an index to go that way. It may lead into the border. */
    int step(int direction) {
        return step(steps, direction);
    }

    /** For those who keep a copy of {@link #steps}, which spares a move two reads and a range check. */
    static int step(long steps, int direction) {
        return (short) (steps >> (Short.SIZE * direction));
    }

    /** One step, across a wrapped edge but not through a portal. */
    public int adjacent(int from, int direction) {
        int step = step(direction);
        return codes[from + step] == Grid.SEAM
                ? from - step * ((direction % 2 == 0 ? height : width) - 1)
                : from + step;
    }

    /** The floor or wall that a head enters, through wrapped edges and portals. */
    public int next(int from, int direction) {
        int ahead = from + step(direction);
        return codes[ahead] <= Grid.WALL ? ahead : throughPortals(adjacent(from, direction), direction);
    }

    private int throughPortals(int cell, int direction) {
        return codes[cell] == Grid.PORTAL ? landings[4 * Arrays.binarySearch(portals, cell) + direction] : cell;
    }

    public boolean isLanding(int cell) {
        return Arrays.binarySearch(sortedLandings, cell) >= 0;
    }

    int[] portals() {
        return portals;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Terrain terrain
                && width == terrain.width
                && Arrays.equals(codes, terrain.codes)
                && exits.equals(terrain.exits);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(codes) + exits.hashCode();
    }
}
