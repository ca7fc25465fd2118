package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.Terrain;
import dev.snakekit.core.text.Require;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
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

    final Terrain terrain;
    private final SortedMap<Cell, Cell> portals;

    private Board(Terrain terrain, SortedMap<Cell, Cell> portals) {
        this.terrain = terrain;
        this.portals = portals;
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
        return new Board(Terrain.open(width, height, wraps), new TreeMap<>());
    }

    /** This board with edges that wrap, or that kill. */
    public Board withWrap(boolean wrap) {
        return wrap == wraps() ? this : new Board(terrain.withWrap(wrap), portals);
    }

    /**
     * This board with further obstacles.
     *
     * @throws IllegalArgumentException if one is off the board or on a portal
     */
    public Board withWalls(Collection<Cell> walls) {
        int[] cells = walls.stream()
                .mapToInt(wall -> claim(wall, "wall", Grid.PORTAL))
                .toArray();
        return new Board(terrain.withWalls(cells), portals);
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
        Map<Integer, Integer> added = new HashMap<>();
        all.forEach((portal, exit) -> added.put(claim(portal, "portal", Grid.WALL), index(exit, "portal exit")));
        return new Board(terrain.withPortals(added), all);
    }

    private int claim(Cell cell, String what, byte rival) {
        if (terrain.get(index(cell, what)) == rival) {
            throw new IllegalArgumentException(cell + " cannot be both a wall and a portal");
        }
        return index(cell);
    }

    /** The number of columns. */
    public int width() {
        return terrain.width;
    }

    /** The number of rows. */
    public int height() {
        return terrain.height;
    }

    /** Whether the edges wrap; otherwise they kill. */
    public boolean wraps() {
        return terrain.wraps;
    }

    /** Whether (x, y) is on the board. */
    public boolean contains(int x, int y) {
        return terrain.contains(x, y);
    }

    /** Whether (x, y) is on the board and holds an obstacle. */
    public boolean isWall(int x, int y) {
        return contains(x, y) && terrain.get(terrain.index(x, y)) == Grid.WALL;
    }

    /** Whether (x, y) is on the board and holds a portal. */
    public boolean isPortal(int x, int y) {
        return contains(x, y) && terrain.get(terrain.index(x, y)) == Grid.PORTAL;
    }

    /** A copy of the map from each portal cell to its exit, in reading order. */
    public SortedMap<Cell, Cell> portals() {
        return new TreeMap<>(portals);
    }

    /**
     * The cell that a head at {@code from} enters, through wrapped edges and portals; empty if it meets a wall.
     *
     * @throws IllegalArgumentException if {@code from} is off the board
     */
    public Optional<Cell> next(Cell from, Direction direction) {
        int next = terrain.next(index(from, "cell"), direction.ordinal());
        return terrain.get(next) == Grid.WALL ? Optional.empty() : Optional.of(cell(next));
    }

    /**
     * A cell as one number, for code that must not allocate. Indices have gaps, so do no sums with them.
     *
     * @throws IllegalArgumentException if the cell is off the board
     */
    public int index(int x, int y) {
        return contains(x, y) ? terrain.index(x, y) : index(new Cell(x, y), "cell");
    }

    /** One more than the largest index, for the size of an array with an entry for each cell. */
    public int indexLimit() {
        return terrain.size();
    }

    /** The column of the cell with that index. */
    public int x(int index) {
        return terrain.x(index);
    }

    /** The row of the cell with that index. */
    public int y(int index) {
        return terrain.y(index);
    }

    /** The cell with that index. */
    public Cell cell(int index) {
        return new Cell(x(index), y(index));
    }

    /**
     * The index of the cell that a head enters from a cell of the board, through wrapped edges and portals. It may be a
     * wall, and then perhaps just off the board.
     */
    public int next(int index, Direction direction) {
        return terrain.next(index, direction.ordinal());
    }

    /** Whether a head can come out of a portal on the cell with that index. */
    public boolean isPortalExit(int index) {
        return terrain.isLanding(index);
    }

    int index(Cell cell) {
        return terrain.index(cell.x(), cell.y());
    }

    /** Throws if the cell is off the board, with a message that calls it {@code what}. */
    int index(Cell cell, String what) {
        if (!contains(cell.x(), cell.y())) {
            throw new IllegalArgumentException(
                    what + " " + cell + " is off the " + width() + "x" + height() + " board");
        }
        return index(cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && terrain.equals(board.terrain);
    }

    @Override
    public int hashCode() {
        return terrain.hashCode();
    }

    @Override
    public String toString() {
        return (wraps() ? "wrapping " : "walled ") + width() + "x" + height();
    }
}
