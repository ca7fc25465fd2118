package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.play.data.Backend;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The levels that the player has opened, kept in the storage. */
final class StoredLevels {
    private static final String FOLDER = "levels";

    private StoredLevels() {}

    /** Replaces one of the same name that was opened before. The key is a hash, as a name may be any text. */
    static void add(Backend backend, Level level) {
        String key = FOLDER + "/" + Integer.toHexString(level.name().hashCode()) + ".level";
        backend.write(() -> backend.storage().write(key, level.toText()));
    }

    /** Those that can be read, by name; the others are reported. */
    static List<Level> read(Backend backend) {
        try (Stream<String> names = backend.storage().names(FOLDER)) {
            return names.flatMap(name -> read(backend, FOLDER + "/" + name).stream())
                    .sorted(Comparator.comparing(Level::name))
                    .toList();
        } catch (IOException failure) {
            backend.problems().cannotRead(String.valueOf(failure.getMessage()), FOLDER);
            return List.of();
        }
    }

    private static Optional<Level> read(Backend backend, String key) {
        try {
            return backend.storage().read(key, Level.MAX_TEXT).map(text -> Level.read(key, text, backend.providers()));
        } catch (FormatException fault) {
            backend.problems().skipped(key, fault);
            return Optional.empty();
        }
    }
}
