package dev.snakekit.play.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.core.Level;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The campaign that ships in the jar, of which each level is read when first needed. Thread-safe. */
final class BuiltInLevels extends AbstractList<Level> {
    static final List<Level> ALL = new BuiltInLevels();

    private final Map<Integer, Level> known = new ConcurrentHashMap<>();

    private BuiltInLevels() {}

    @Override
    public int size() {
        return 30;
    }

    @Override
    public Level get(int index) {
        return known.computeIfAbsent(Objects.checkIndex(index, size()) + 1, BuiltInLevels::read);
    }

    private static Level read(int number) {
        String file = (number < 10 ? "0" : "") + number + ".level";
        try (InputStream bytes = Objects.requireNonNull(BuiltInLevels.class.getResourceAsStream(file), file)) {
            return Level.read(file, new String(bytes.readAllBytes(), UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
