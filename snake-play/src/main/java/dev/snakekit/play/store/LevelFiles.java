package dev.snakekit.play.store;

import static dev.snakekit.core.text.LevelFileName.isLevel;
import static dev.snakekit.core.text.Names.same;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.text.LevelFileName;
import dev.snakekit.play.data.Problems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Levels in files. Safe to call from any thread; each method waits for the disk. */
public final class LevelFiles {
    private LevelFiles() {}

    /** Where the store in that folder looks for the user's levels. */
    public static Path folder(Path store) {
        return store.resolve("levels");
    }

    /**
     * Reads a level in the format that its extension names.
     *
     * @throws FormatException if the file is missing, too large, or not a level that can be played
     */
    public static Level read(Path file) {
        return read(file, Providers.builtIn());
    }

    /** As {@link #read(Path)}, for a level that may name variants of your own. */
    public static Level read(Path file, Providers providers) {
        return Level.read(file.toString(), TextFiles.read(file, Level.MAX_TEXT), providers);
    }

    /**
     * Reads every level in a folder, in the order of their files' names, with numbers in them compared as numbers.
     *
     * @throws FormatException if there is no such folder, it has no level, or one cannot be read
     */
    public static List<Level> readAll(Path folder, Providers providers) {
        List<Path> files = new LevelFolder(folder, new Problems(), () -> providers).files();
        if (files.isEmpty()) {
            throw new FormatException(
                    folder.toString(),
                    Files.isDirectory(folder)
                            ? "found no .level, .nsnake or .gnl file in it"
                            : "there is no such folder");
        }
        return files.stream().map(file -> read(file, providers)).toList();
    }

    /**
     * The level that a user means. In this order, that is a built-in one's name, a file's path, or a level in the
     * store's folder by its file's name or its own. Names match in any letter case.
     *
     * @return empty if it is no such name and does not look like a path
     * @throws FormatException if it means a file that cannot be read
     */
    public static Optional<Level> find(String nameOrPath, Path store) {
        return find(nameOrPath, store, Providers.builtIn());
    }

    /** As {@link #find(String, Path)}, for a level that may name variants of your own. */
    public static Optional<Level> find(String nameOrPath, Path store, Providers providers) {
        Optional<Level> builtIn = named(nameOrPath, Level.builtIn());
        if (builtIn.isPresent()) {
            return builtIn;
        }
        Path path = path(nameOrPath);
        if (Files.exists(path) && !Files.isDirectory(path)) {
            return Optional.of(read(path, providers));
        }
        LevelFolder folder = new LevelFolder(folder(store), new Problems(), () -> providers);
        for (Path file : folder.files()) {
            String name = file.getFileName().toString();
            if (namesOf(name).anyMatch(each -> same(each, nameOrPath))) {
                return Optional.of(read(file, providers));
            }
        }
        Optional<Level> users = named(nameOrPath, folder.levels());
        boolean looksLikePath = isLevel(nameOrPath) || path.getParent() != null;
        return users.isEmpty() && looksLikePath ? Optional.of(read(path, providers)) : users;
    }

    private static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException onlyAName) {
            return Path.of("");
        }
    }

    private static Optional<Level> named(String name, List<Level> levels) {
        return levels.stream().filter(level -> same(level.name(), name)).findFirst();
    }

    private static Stream<String> namesOf(String file) {
        return Stream.of(file, LevelFileName.withoutTxt(file), LevelFileName.stem(file));
    }
}
