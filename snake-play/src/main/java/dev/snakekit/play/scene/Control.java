package dev.snakekit.play.scene;

import dev.snakekit.play.input.Input;

/**
 * A button beside the board, for a player who may have no keyboard.
 *
 * @param symbol its picture
 * @param label a word or two
 * @param input what a tap on it gives the arcade
 */
public record Control(Symbol symbol, String label, Input input) {
    /** The picture on a control. */
    public enum Symbol {
        /** Two bars. */
        PAUSE,
        /** A triangle. */
        PLAY,
        /** Three lines. */
        MENU,
        /** An arrow to the left. */
        BACK,
        /** A minus. */
        SLOWER,
        /** A plus. */
        FASTER,
        /** A triangle against a bar. */
        SKIP
    }
}
