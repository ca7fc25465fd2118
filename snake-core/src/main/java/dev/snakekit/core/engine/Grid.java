package dev.snakekit.core.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is in each cell of a game, laid out as its {@link Terrain}. The codes are those that an observation gives. */
public final class Grid {
    public static final byte EMPTY = 0;
    public static final byte WALL = 1;
    public static final byte FOOD = 2;
    public static final byte BONUS = 3;
    public static final byte PORTAL = 4;

    /** An item that is neither a wall nor something to fetch. */
    public static final byte ITEM = 5;

    /** In an observation, a cell that the player cannot see. */
    static final byte HIDDEN = 6;

    /** The border of a wrapping board. No observation shows it. */
    static final byte SEAM = 7;

    /** To this and to {@link #HEAD} the snake's player is added. */
    public static final byte BODY = 8;

    public static final byte HEAD = 16;

    /** In place of a cell. */
    public static final int NONE = -1;

    final Terrain terrain;

    /** The codes may be written directly only while the grid is not {@linkplain #isIndexed indexed}. */
    final byte[] codes;

    public final Items items;

    /** How many cells snakes cover. Each {@link SnakeState} keeps its share up to date. */
    int segments;

    private final PlayableCells playable;
    private final FreeCells free;
    private @Nullable Reach reach;

    /** Takes the code that each kind of item shows: {@link #WALL}, {@link #FOOD} or {@link #ITEM}. */
    Grid(Terrain terrain, PlayableCells playable, List<Byte> itemCodes) {
        this.terrain = terrain;
        this.codes = terrain.codes.clone();
        this.items = new Items(itemCodes, codes.length);
        this.playable = playable;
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

    void set(int cell, byte code) {
        codes[cell] = code;
        free.update(cell);
    }

    /** Takes a snake, food or the bonus off a cell, which then shows its items. */
    void vacate(int cell) {
        set(cell, items.code(cell));
    }

    /** Whether a wall or a solid item is there, even under a snake. */
    public boolean isWall(int cell) {
        return codes[cell] == WALL || (codes[cell] >= BODY && items.code(cell) == WALL);
    }

    /**
     * A bit for each direction in which the next cell holds no wall or snake, or is the cell {@code leaving}. If a
     * portal or a wrapped edge is next to it, this gives {@link #NONE}.
     */
    int openAround(int cell, int leaving) {
        int open = 0;
        int met = 0;
        for (int direction = 0; direction < 4; direction++) {
            int next = cell + terrain.step(direction);
            int codeBit = 1 << codes[next];
            met |= codeBit;
            open |= (isOpen(codeBit) | (next == leaving ? 1 : 0)) << direction;
        }
        return (met & (1 << PORTAL | 1 << SEAM)) == 0 ? open : NONE;
    }

    /** Takes {@code 1 << code}, and gives 0 or 1. */
    private static int isOpen(int codeBit) {
        return Integer.bitCount(codeBit & (1 << EMPTY | 1 << FOOD | 1 << BONUS | 1 << ITEM));
    }

    /** Whether food is there, and not an item that shows as food. */
    public boolean isFood(int cell) {
        return codes[cell] == FOOD && items.code(cell) != FOOD;
    }

    /** Returns whether the item is new. Food and the bonus must be gone, unless it is a passable one. */
    public boolean putItem(int kind, int cell, int value) {
        boolean covered = isCovered(cell);
        boolean added = items.put(kind, cell, value);
        if (!covered) {
            vacate(cell);
        }
        return added;
    }

    /** Returns whether there was one. */
    public boolean removeItem(int kind, int cell) {
        boolean covered = isCovered(cell);
        boolean removed = items.remove(kind, cell);
        if (removed && !covered) {
            vacate(cell);
        }
        return removed;
    }

    private boolean isCovered(int cell) {
        return codes[cell] >= BODY || codes[cell] == BONUS || isFood(cell);
    }

    /** Their cells become empty, whatever is on them. */
    void clearItems() {
        items.clear(this);
    }

    /** Adds the items of another grid to one that has none, over whatever is on their cells. */
    void copyItems(Grid other) {
        items.copyFrom(other.items, this);
    }

    /**
     * An empty playable cell, each equally likely, or {@link #NONE}.
     *
     * @param occupied how many cells hold something, or more
     */
    int drawFree(SplitMix64 random, int occupied) {
        return free.draw(random, occupied);
    }

    /** As {@link #drawFree}, among the cells that solid items leave playable for the first {@code count} heads. */
    int drawReachable(SplitMix64 random, int occupied, int[] heads, int count) {
        reach = reach == null ? new Reach(this) : reach;
        reach.from(heads, count);
        for (int tries = 0; tries < 32; tries++) {
            int cell = drawFree(random, occupied);
            if (cell == NONE || reach.isPlayable(cell)) {
                return cell;
            }
        }
        int first = random.nextInt(playable.count());
        for (int i = 0; i < playable.count(); i++) {
            int cell = playable.get((first + i) % playable.count());
            if (codes[cell] == EMPTY && reach.isPlayable(cell)) {
                return cell;
            }
        }
        return NONE;
    }

    /** Whether the board has been crowded enough that its free cells are kept in an index. */
    boolean isIndexed() {
        return free.isIndexed();
    }

    /** For when many cells are about to change. */
    void dropIndex() {
        free.dropIndex();
    }

    /** Whether it is copied in about the time that it takes to count what is on it. */
    boolean isSmall() {
        return codes.length <= 4096;
    }

    /** Whether rewriting every cell is quicker than changing that many one by one. */
    boolean isQuickerWhole(int changes) {
        return codes.length <= 128L * changes;
    }

    /** Copies neither the items nor {@link #segments}. */
    void copyCodes(Grid other) {
        int border = terrain.index(0, 0);
        System.arraycopy(other.codes, border, codes, border, codes.length - 2 * border);
        free.dropIndex();
    }
}
