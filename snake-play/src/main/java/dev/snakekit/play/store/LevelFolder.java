package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.text.LevelFileName;
import dev.snakekit.play.data.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The user's levels. A file is read again only when it has changed. */
final class LevelFolder {
    private static final int SMALL_FILES = 32;
    private static final int SMALL_BYTES = 1 << 16;

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");

    private record Version(Path file, long size, long changedAt, Providers providers) {}

    private final Path folder;
    private final Problems problems;
    private final Supplier<Providers> providers;
    private final Map<Version, Optional<Level>> known = new HashMap<>();

    LevelFolder(Path folder, Problems problems, Supplier<Providers> providers) {
        this.providers = providers;
        this.folder = folder;
        this.problems = problems;
    }

    /** Sorted, and without hidden files or pipes, which would be waited on for ever. */
    List<Path> files() {
        try (Stream<Path> all = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return all.filter(file -> !file.getFileName().toString().startsWith("."))
                    .filter(file -> LevelFileName.isLevel(file.toString()) && Files.isRegularFile(file))
                    .sorted(Comparator.comparing(LevelFolder::sortKey).thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (IOException | UncheckedIOException failure) {
            problems.cannotRead(TextFiles.reason(failure), folder.toString());
            return List.of();
        }
    }

    /** Puts 2.level before 10.level, in any letter case. */
    private static String sortKey(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        return NUMBER.matcher(name)
                .replaceAll(number -> "0".repeat(9 - number.group().length()) + number.group());
    }

    /** Whether reading them all takes no longer than reading the settings may. */
    boolean isSmall() {
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> some = all.limit(SMALL_FILES + 1).toList();
            return some.size() <= SMALL_FILES
                    && some.stream().mapToLong(file -> file.toFile().length()).sum() <= SMALL_BYTES;
        } catch (IOException | UncheckedIOException nothingToRead) {
            return true;
        }
    }

    /** Those that can be read; the others are reported. */
    synchronized List<Level> levels() {
        return files().stream()
                .map(file ->
                        new Version(file, file.toFile().length(), file.toFile().lastModified(), providers.get()))
                .flatMap(version -> known.computeIfAbsent(version, this::read).stream())
                .toList();
    }

    private Optional<Level> read(Version version) {
        try {
            return Optional.of(LevelFiles.read(version.file(), version.providers()));
        } catch (FormatException fault) {
            problems.skipped(version.file(), fault);
            return Optional.empty();
        }
    }
}
