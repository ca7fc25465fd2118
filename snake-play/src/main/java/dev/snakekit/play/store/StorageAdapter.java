package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.play.data.StorageTree;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Sees a {@link Storage}'s keys as folders, calls it from one thread at a time, and expects it to fail in any way. */
final class StorageAdapter implements StorageTree {
    private final Storage storage;

    StorageAdapter(Storage storage) {
        this.storage = Objects.requireNonNull(storage, "storage");
    }

    @Override
    public synchronized Stream<String> names(String folder) throws IOException {
        try {
            return StorageTree.namesIn(folder, storage.keys(folder + "/")).stream();
        } catch (RuntimeException failure) {
            throw new IOException(reason(failure), failure);
        }
    }

    @Override
    public synchronized Optional<String> read(String key, int limit) {
        Optional<String> text;
        try {
            text = storage.read(key);
        } catch (IOException | RuntimeException failure) {
            throw new FormatException(key, reason(failure));
        }
        if (text.isPresent() && text.get().length() > limit) {
            throw new FormatException(key, "too large: the limit is " + limit + " characters");
        }
        return text;
    }

    @Override
    public synchronized void write(String key, String text) throws IOException {
        storage.write(key, text);
    }

    @Override
    public synchronized void delete(String key) throws IOException {
        storage.delete(key);
    }

    @Override
    public String locate(String key) {
        return key.isEmpty() ? storage.toString() : key;
    }

    private static String reason(Exception failure) {
        return failure.getMessage() == null ? failure.toString() : failure.getMessage();
    }
}
