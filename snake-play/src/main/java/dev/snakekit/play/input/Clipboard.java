package dev.snakekit.play.input;

/** Takes a text that the player asked to copy. It is called as an arcade's listeners are, within that key or click. */
@FunctionalInterface
public interface Clipboard {
    /** Puts the text where the player can paste it from. */
    void copy(String text);

    /** Whether the text is also printed when play ends, as a terminal may ignore a request to copy. */
    default boolean printsOnExit() {
        return false;
    }
}
