package dev.snakekit.core;

import dev.snakekit.core.engine.Grid;

/** What is in a cell. */
public enum Content {
    /** Floor with nothing on it, or only a variant's passable item. */
    EMPTY(Grid.EMPTY),
    /** An obstacle, a variant's solid item, or anywhere off a walled board. */
    WALL(Grid.WALL),
    /** Food, or a variant's item to fetch. */
    FOOD(Grid.FOOD),
    /** The bonus. */
    BONUS(Grid.BONUS),
    /** A portal, which is never occupied. */
    PORTAL(Grid.PORTAL),
    /** A segment of a snake other than its head. */
    BODY(Grid.BODY),
    /** The head of a snake. */
    HEAD(Grid.HEAD);

    private static final Content[] ALL = values();

    private final byte code;

    Content(byte code) {
        this.code = code;
    }

    /**
     * The byte that {@link GameView#observe} writes: 0 empty, 1 wall, 2 food, 3 bonus, 4 portal, 8 body, 16 head. To
     * the last two it adds the snake's player number, 0 to 7. Under variants it also writes 5 for a passable item, and
     * 6 for a cell out of sight.
     */
    public byte code() {
        return code;
    }

    static Content of(byte code) {
        return code >= Grid.HEAD ? HEAD : code >= Grid.BODY ? BODY : code == Grid.ITEM ? EMPTY : ALL[code];
    }
}
