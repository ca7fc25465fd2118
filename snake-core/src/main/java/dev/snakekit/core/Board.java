package dev.snakekit.core;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The ground a game is played on: its size, edges, obstacles and portals. Immutable and safe to share. */
public final class Board {
    /** The smallest width or height. */
    public static final int MIN_SIDE = 2;

    /** The largest width or height. */
    public static final int MAX_SIDE = 1024;

    /** The most portal cells a board can have. */
    public static final int MAX_PORTALS = 1024;

    /** A corner of the border: always a wall, and never next to the floor. */
    static final int NOWHERE = 0;

    private final int width;
    private final int height;
    private final boolean wraps;
    private final SortedMap<Cell, Cell> portals;

    /** The empty board, laid out as a {@link Grid}. */
    final byte[] terrain;

    /** The step down. */
    final int stride;

    /** The step in each direction, by ordinal. */
    final int[] steps;

    private final int[] portalCells;
    /** Where a head comes out, by position in {@code portalCells}, then by direction. */
    private final int[] landings;

    private Board(int width, int height, boolean wraps, byte[] terrain, SortedMap<Cell, Cell> portals) {
        this.width = width;
        this.height = height;
        this.wraps = wraps;
        this.terrain = terrain;
        this.portals = Collections.unmodifiableSortedMap(portals);
        this.stride = width + Grid.BORDER;
        this.steps = new int[] {-stride, 1, stride, -1};
        drawBorder();
        this.portalCells = new int[portals.size()];
        this.landings = new int[4 * portals.size()];
        int portal = 0;
        for (Map.Entry<Cell, Cell> entry : portals.entrySet()) {
            portalCells[portal] = index(entry.getKey());
            for (int direction = 0; direction < 4; direction++) {
                landings[4 * portal + direction] = beyondPortals(index(entry.getValue()), steps[direction]);
            }
            portal++;
        }
    }

    /**
     * An open board whose edges kill.
     *
     * @throws IllegalArgumentException if a side is not from {@value #MIN_SIDE} to {@value #MAX_SIDE}
     */
    public static Board walled(int width, int height) {
        return open(width, height, false);
    }

    /**
     * An open board where a snake that leaves by one edge comes in by the opposite one.
     *
     * @throws IllegalArgumentException if a side is not from {@value #MIN_SIDE} to {@value #MAX_SIDE}
     */
    public static Board wrapping(int width, int height) {
        return open(width, height, true);
    }

    private static Board open(int width, int height, boolean wraps) {
        Require.between("board width", width, MIN_SIDE, MAX_SIDE);
        Require.between("board height", height, MIN_SIDE, MAX_SIDE);
        int cells = (width + Grid.BORDER) * (height + 2 * Grid.BORDER) + Grid.BORDER;
        return new Board(width, height, wraps, new byte[cells], new TreeMap<>());
    }

    /** This board with edges that wrap, or that kill. */
    public Board withWrap(boolean wrap) {
        return wrap == wraps ? this : new Board(width, height, wrap, terrain.clone(), new TreeMap<>(portals));
    }

    /**
     * This board with further obstacles.
     *
     * @throws IllegalArgumentException if one is off the board or on a portal
     */
    public Board withWalls(Collection<Cell> walls) {
        byte[] changed = terrain.clone();
        walls.forEach(wall -> put(changed, wall, Grid.WALL, "wall"));
        return new Board(width, height, wraps, changed, new TreeMap<>(portals));
    }

    /**
     * This board with further portals, each mapped to its exit. A head that enters a portal comes out on the exit with
     * its heading unchanged or, if the exit is itself a portal, on the first other cell beyond it. So two cells mapped
     * to each other are a two-way portal.
     *
     * @throws IllegalArgumentException if a portal is on a wall, if a cell is off the board, or past
     *     {@value #MAX_PORTALS} portals
     */
    public Board withPortals(Map<Cell, Cell> exits) {
        SortedMap<Cell, Cell> all = new TreeMap<>(portals);
        all.putAll(exits);
        Require.between("number of portal cells", all.size(), 0, MAX_PORTALS);
        byte[] changed = terrain.clone();
        all.forEach((portal, exit) -> {
            put(changed, portal, Grid.PORTAL, "portal");
            requireOnBoard(exit, "portal exit");
        });
        return new Board(width, height, wraps, changed, all);
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** Whether the edges wrap; otherwise they kill. */
    public boolean wraps() {
        return wraps;
    }

    /** Whether (x, y) is on the board. */
    public boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Whether (x, y) is on the board and holds an obstacle. */
    public boolean isWall(int x, int y) {
        return contains(x, y) && terrain[index(x, y)] == Grid.WALL;
    }

    /** Each portal cell with its exit, in reading order. Unmodifiable. */
    public SortedMap<Cell, Cell> portals() {
        return portals;
    }

    /**
     * The cell that a head at {@code from} enters, through wrapped edges and portals; empty if it meets a wall.
     *
     * @throws IllegalArgumentException if {@code from} is off the board
     */
    public Optional<Cell> next(Cell from, Direction direction) {
        requireOnBoard(from, "cell");
        int next = next(index(from), step(direction));
        return terrain[next] == Grid.WALL ? Optional.empty() : Optional.of(cell(next));
    }

    int step(Direction direction) {
        return steps[direction.ordinal()];
    }

    /** The floor or wall that a head enters. */
    int next(int from, int step) {
        return terrain[from + step] <= Grid.WALL ? from + step : jump(from, step);
    }

    private int jump(int from, int step) {
        int ahead = adjacent(from, step);
        return terrain[ahead] == Grid.PORTAL
                ? landings[4 * Arrays.binarySearch(portalCells, ahead) + directionOf(step)]
                : ahead;
    }

    private int directionOf(int step) {
        return step == -stride ? 0 : step == 1 ? 1 : step == stride ? 2 : 3;
    }

    /** One step, across a wrapped edge but not through a portal. */
    int adjacent(int from, int step) {
        int ahead = from + step;
        return terrain[ahead] == Grid.SEAM ? ahead - step * (Math.abs(step) == 1 ? width : height) : ahead;
    }

    private int beyondPortals(int exit, int step) {
        int cell = exit;
        while (terrain[cell] == Grid.PORTAL) {
            cell = adjacent(cell, step);
            if (cell == exit) {
                return NOWHERE;
            }
        }
        return cell;
    }

    int index(int x, int y) {
        return (y + Grid.BORDER) * stride + x + Grid.BORDER;
    }

    int index(Cell cell) {
        return index(cell.x(), cell.y());
    }

    int x(int index) {
        return index % stride - Grid.BORDER;
    }

    int y(int index) {
        return index / stride - Grid.BORDER;
    }

    Cell cell(int index) {
        return new Cell(x(index), y(index));
    }

    void requireOnBoard(Cell cell, String what) {
        if (!contains(cell.x(), cell.y())) {
            throw new IllegalArgumentException(what + " " + cell + " is off the " + width + "x" + height + " board");
        }
    }

    private void put(byte[] changed, Cell cell, byte code, String what) {
        requireOnBoard(cell, what);
        if (changed[index(cell)] != Grid.EMPTY && changed[index(cell)] != code) {
            throw new IllegalArgumentException(cell + " cannot be both a wall and a portal");
        }
        changed[index(cell)] = code;
    }

    private void drawBorder() {
        byte border = wraps ? Grid.SEAM : Grid.WALL;
        Arrays.fill(terrain, 0, index(0, 0), border);
        for (int y = 0; y < height; y++) {
            Arrays.fill(terrain, index(width, y), y + 1 < height ? index(0, y + 1) : terrain.length, border);
        }
        terrain[NOWHERE] = Grid.WALL;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && width == board.width
                && Arrays.equals(terrain, board.terrain)
                && portals.equals(board.portals);
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, Arrays.hashCode(terrain), portals);
    }

    @Override
    public String toString() {
        return (wraps ? "wrapping " : "walled ") + width + "x" + height;
    }
}
