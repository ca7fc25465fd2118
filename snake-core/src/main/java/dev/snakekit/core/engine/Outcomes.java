package dev.snakekit.core.engine;

/** What a tick can do to a snake. The numbers are the ordinals of the public {@code Outcome}. */
public final class Outcomes {
    static final int MOVED = 0;
    static final int ATE = 1;
    static final int ATE_BONUS = 2;
    static final int FILLED_BOARD = 3;
    public static final int HIT_WALL = 4;
    static final int HIT_SELF = 5;
    public static final int HIT_SNAKE = 6;

    private Outcomes() {}

    public static boolean isFatal(int outcome) {
        return outcome >= HIT_WALL;
    }
}
