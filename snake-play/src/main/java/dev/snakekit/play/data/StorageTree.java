package dev.snakekit.play.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.core.FormatException;
import java.io.IOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Texts in folders, by keys such as {@code saves/a.replay}, with the locks that a folder shared between programs needs.
 * Any method may be slow, and several threads may call at once.
 */
public interface StorageTree {
    /** The names of the texts and folders directly in that folder, in any order. The caller closes the stream. */
    Stream<String> names(String folder) throws IOException;

    /** Empty if there is none. Throws {@link FormatException} if it cannot be read or has more bytes than the limit. */
    Optional<String> read(String key, int limit);

    /** Replaces the text in one step. */
    void write(String key, String text) throws IOException;

    /** As {@link #read}, for a text that a person may have saved in another encoding, and that is written back. */
    default Optional<byte[]> readBytes(String key, int limit) {
        return read(key, limit).map(text -> text.getBytes(UTF_8));
    }

    default void writeBytes(String key, byte[] content) throws IOException {
        write(key, new String(content, UTF_8));
    }

    /** Does nothing if there is none. */
    void delete(String key) throws IOException;

    /** Where a user finds that key, for messages. */
    default String locate(String key) {
        return key;
    }

    /** When it last changed, in milliseconds since 1970, or 0. Copying may change this. */
    default long changedAt(String key) {
        return 0;
    }

    /** Reserves the key until {@link #unlock}; false if another program has. */
    default boolean lock(String key) {
        return true;
    }

    default void unlock(String key) throws IOException {}

    /** Whether no other program has reserved the key. */
    default boolean isFree(String key) {
        return true;
    }

    /** Whether {@link #lock} has really kept other programs out. */
    default boolean hasLocks() {
        return false;
    }

    /** Runs a short job that reads and rewrites the key, while no other program does. */
    default void exclusively(String key, Job job) throws IOException {
        job.run();
    }

    /** What those keys put directly in that folder. */
    static Set<String> namesIn(String folder, Collection<String> keys) {
        Set<String> names = new HashSet<>();
        for (String key : keys) {
            if (key.startsWith(folder + "/")) {
                names.add(key.substring(folder.length() + 1).split("/", 2)[0]);
            }
        }
        return names;
    }

    /** Work on a storage. */
    interface Job {
        void run() throws IOException;
    }
}
