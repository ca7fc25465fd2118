package dev.snakekit.core.engine;

/** What is in each cell of a game, laid out as its {@link Terrain}. The codes are those that an observation gives. */
public final class Grid {
    public static final byte EMPTY = 0;
    public static final byte WALL = 1;
    public static final byte FOOD = 2;
    public static final byte BONUS = 3;
    public static final byte PORTAL = 4;

    /** The border of a wrapping board. No observation shows it. */
    static final byte SEAM = 7;

    /** To this and to {@link #HEAD} the snake's player is added. */
    public static final byte BODY = 8;

    public static final byte HEAD = 16;

    /** In place of a cell. */
    public static final int NONE = -1;

    final Terrain terrain;
    final byte[] codes;
    final FreeCells free;

    public Grid(Terrain terrain, PlayableCells playable) {
        this.terrain = terrain;
        this.codes = terrain.codes.clone();
        this.free = new FreeCells(playable, codes);
    }

    public byte get(int cell) {
        return codes[cell];
    }

    /** Off the board that is a wall, or the cell that it wraps to. */
    public byte get(int x, int y) {
        if (terrain.wraps) {
            return codes[terrain.index(Math.floorMod(x, terrain.width), Math.floorMod(y, terrain.height))];
        }
        return terrain.contains(x, y) ? codes[terrain.index(x, y)] : WALL;
    }

    public void set(int cell, byte code) {
        codes[cell] = code;
        free.update(cell);
    }

    /** The codes themselves, which may be written only while the grid is not {@linkplain #isIndexed indexed}. */
    public byte[] codes() {
        return codes;
    }

    /** Whether the board has been crowded enough that its free cells are kept in an index. */
    public boolean isIndexed() {
        return free.isIndexed();
    }

    /** Whether rewriting every cell is quicker than changing that many one by one. */
    public boolean isQuickerWhole(int changes) {
        return codes.length <= 128L * changes;
    }

    /** Takes off all that is not part of the terrain. */
    public void clear() {
        copyFrom(terrain.codes);
    }

    public void copyFrom(Grid other) {
        copyFrom(other.codes);
    }

    private void copyFrom(byte[] other) {
        int border = terrain.index(0, 0);
        System.arraycopy(other, border, codes, border, codes.length - 2 * border);
        free.dropIndex();
    }
}
