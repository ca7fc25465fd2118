package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.play.data.Problems;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Reads the files of folders, and reads one again only when it has changed. Thread-safe. */
final class Listing<T> {
    private record Read<T>(List<?> stamp, Optional<T> value) {}

    private final Function<Path, T> reader;
    private final Problems problems;
    private final Map<Path, Read<T>> known = new ConcurrentHashMap<>();

    /** The reader throws {@link FormatException} for a file that it cannot use. */
    Listing(Function<Path, T> reader, Problems problems) {
        this.reader = reader;
        this.problems = problems;
    }

    /** What is in the folder, sorted, less hidden names. */
    List<Path> contents(Path folder) {
        List<Path> paths = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
                for (Path path : stream) {
                    if (!path.getFileName().toString().startsWith(".")) {
                        paths.add(path);
                    }
                }
            } catch (IOException | DirectoryIteratorException failure) {
                problems.report(folder.toString(), "Cannot read: " + TextFiles.reason(failure) + " (" + folder + ")");
            }
        }
        Collections.sort(paths);
        return paths;
    }

    /** Empty if the file cannot be used, which is reported, or is not there. */
    Optional<T> read(Path file) {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException gone) {
            known.remove(file);
            return Optional.empty();
        }
        List<?> stamp = Arrays.asList(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        Read<T> read = known.get(file);
        if (read == null || !read.stamp().equals(stamp)) {
            // Opening a pipe would wait for ever.
            read = new Read<>(stamp, attributes.isRegularFile() ? readAfresh(file) : Optional.empty());
            known.put(file, read);
        }
        return read.value();
    }

    private Optional<T> readAfresh(Path file) {
        try {
            return Optional.of(reader.apply(file));
        } catch (FormatException fault) {
            // Another program may have just deleted it.
            if (Files.exists(file)) {
                problems.skipped(file, fault);
            }
            return Optional.empty();
        }
    }
}
