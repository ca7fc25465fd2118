package dev.snakekit.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** The levels that ship in the jar, read when first needed. */
final class Mazes {
    static final List<Level> ALL =
            List.of(read("meadow"), read("pillars"), read("cross"), read("slalom"), read("fortress"));

    private Mazes() {}

    private static Level read(String name) {
        String file = "mazes/" + name + ".level";
        try (InputStream bytes = Objects.requireNonNull(Mazes.class.getResourceAsStream(file), file)) {
            return Level.read(file, new String(bytes.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
