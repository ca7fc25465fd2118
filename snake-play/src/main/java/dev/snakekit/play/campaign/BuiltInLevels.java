package dev.snakekit.play.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.core.Level;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The campaign that ships in the jar, read when first needed. */
final class BuiltInLevels {
    static final List<Level> ALL =
            IntStream.rangeClosed(1, 30).mapToObj(BuiltInLevels::read).toList();

    private BuiltInLevels() {}

    private static Level read(int number) {
        String file = (number < 10 ? "0" : "") + number + ".level";
        try (InputStream bytes = Objects.requireNonNull(BuiltInLevels.class.getResourceAsStream(file), file)) {
            return Level.read(file, new String(bytes.readAllBytes(), UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
