package dev.snakekit.play.store;

import java.io.IOException;
import java.util.Collection;
import java.util.Optional;

/**
 * Texts by key: a place of the host's for a {@link Store}. A key, such as {@code saves/1.replay}, has at most 80 ASCII
 * letters, digits and {@code /.-}. A text has any length and any characters.
 *
 * <p>A store makes one call at a time, and a call may be slow. What it throws becomes a message to the player.
 */
public interface Storage {
    /** The keys that begin so, in any order. */
    Collection<String> keys(String prefix) throws IOException;

    /** Empty if the key has no text. */
    Optional<String> read(String key) throws IOException;

    /** Replaces the text in one step: after a failure or a crash, the key has its old text or its new one. */
    void write(String key, String text) throws IOException;

    /** Does nothing if the key has no text. */
    void delete(String key) throws IOException;
}
