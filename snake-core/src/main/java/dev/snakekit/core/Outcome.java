package dev.snakekit.core;

import dev.snakekit.core.engine.Outcomes;

/** What a tick did to one snake. */
public enum Outcome {
    /** It moved to an empty cell. */
    MOVED,
    /** It ate food and grew. */
    ATE,
    /** It ate a bonus. */
    ATE_BONUS,
    /** It lives, and snakes cover every playable cell: the game is over. */
    FILLED_BOARD,
    /** It died on an edge or an obstacle. */
    HIT_WALL,
    /** It died on its own body. */
    HIT_SELF,
    /** It died on another snake. */
    HIT_SNAKE;

    private static final Outcome[] ALL = values();

    /** Whether the snake died. */
    public boolean isFatal() {
        return Outcomes.isFatal(ordinal());
    }

    static Outcome of(int ordinal) {
        return ALL[ordinal];
    }
}
