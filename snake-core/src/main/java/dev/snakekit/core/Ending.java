package dev.snakekit.core;

import dev.snakekit.core.engine.GameEnd;
import java.util.OptionalInt;

/**
 * Why a game ended. Immutable.
 *
 * @param reason one of the constants here, or a variant's own word or two
 * @param winner who won; empty after a draw, and when a lone snake did not win
 * @param detail for {@link #FAULT}, one line that names the variant and what it did; otherwise empty
 */
public record Ending(String reason, OptionalInt winner, String detail) {
    /** The lone snake died, or at most one of several is left. */
    public static final String DEATH = GameEnd.DEATH;

    /** Snakes cover every playable cell. */
    public static final String BOARD_FULL = GameEnd.BOARD_FULL;

    /** Items leave no room for food. Alone, that is no win. */
    public static final String NO_ROOM = GameEnd.NO_ROOM;

    /** A snake reached the rules' goal. */
    public static final String GOAL = GameEnd.GOAL;

    /** The rules' time limit ran out. */
    public static final String TIME_UP = GameEnd.TIME_UP;

    /** A variant threw, or made an illegal edit. Nobody wins. */
    public static final String FAULT = GameEnd.FAULT;
}
