package dev.snakekit.play.screen;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Phase;

/** One state of the application. Only the top screen is shown, is given input and is told of time. */
interface Screen {
    /** From {@link #wakeIn} when time changes nothing. */
    long NEVER = Long.MAX_VALUE;

    ScreenContent content();

    void handle(Input input);

    /** Where the game stands while this is the bottom screen. */
    default Phase phase() {
        return Phase.READY;
    }

    /** Lets that many nanoseconds pass. */
    default void advance(long nanos) {}

    /** The nanoseconds until time changes what is shown, animation aside. */
    default long wakeIn() {
        return NEVER;
    }

    /** The game has lost the keyboard, or cannot be seen. */
    default void interrupt() {}

    /** Whether it is of no use unless the board can be seen. */
    default boolean needsBoard() {
        return true;
    }

    /** Whether the quit key goes to this screen, and does not quit. */
    default boolean takesQuitKey() {
        return takesAnyKey();
    }

    /** Whether it waits for a key of any meaning, so that none does what it does on other screens. */
    default boolean takesAnyKey() {
        return false;
    }
}
