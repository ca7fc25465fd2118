package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Providers;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.text.Lines;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Replays in files that a user names. Safe to call from any thread; each method waits for the disk. */
public final class ReplayFiles {
    private ReplayFiles() {}

    /**
     * Reads a replay, without verifying it.
     *
     * @throws FormatException if the file is missing, too large, or not a replay
     */
    public static Replay read(Path file) {
        return read(file, Providers.builtIn());
    }

    /** As {@link #read(Path)}, for a replay that may name variants or a speed policy of your own. */
    public static Replay read(Path file, Providers providers) {
        return Replay.read(file.toString(), TextFiles.read(file, Replay.MAX_TEXT), providers);
    }

    /**
     * Writes a replay in one step. It replaces an empty file or a replay that this version can read, and nothing else.
     *
     * @throws IOException with one line that names the file and the cause
     */
    public static void write(Path file, Replay replay) throws IOException {
        write(file, replay, Providers.builtIn());
    }

    /** As {@link #write(Path, Replay)}, where the file may be a replay with other variants of your own. */
    public static void write(Path file, Replay replay, Providers providers) throws IOException {
        requireReplaceable(file, providers.with(replay.rules()));
        try {
            TextFiles.write(file, replay.toText());
        } catch (IOException failure) {
            throw refusal(file, TextFiles.reason(failure), failure);
        }
    }

    /**
     * Writes a replay to a new file, and replaces none. If the name is taken, even by another program at the same
     * moment, it gets the first {@linkplain #numbered number} that is free.
     *
     * @return the file that was written
     * @throws IOException with one line that names the file and the cause
     */
    public static Path create(Path file, Replay replay) throws IOException {
        String text = replay.toText();
        try {
            Path reserved = reserve(file);
            try {
                TextFiles.write(reserved, text);
            } catch (IOException failure) {
                Files.delete(reserved);
                throw failure;
            }
            return reserved;
        } catch (IOException failure) {
            throw refusal(file, TextFiles.reason(failure), failure);
        }
    }

    /** Creating an empty file tests for the name and takes it in one step, on every file system. */
    private static Path reserve(Path file) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.createFile(numbered(file, number));
            } catch (FileAlreadyExistsException taken) {
                // Try the next number.
            }
        }
    }

    /** For {@code game.replay}: itself with 1, then {@code game-2.replay}, {@code game-3.replay} and so on. */
    public static Path numbered(Path file, int number) {
        String name = String.valueOf(file.getFileName());
        return number == 1 ? file : file.resolveSibling(name.replaceFirst("(?<=.)(\\.[^.]*)?$", "-" + number + "$1"));
    }

    /**
     * Checks that {@link #write} would work, and leaves nothing behind. Call it before a game that is to be recorded.
     *
     * @throws IOException with one line that names the file and the cause
     */
    public static void checkWritable(Path file) throws IOException {
        checkWritable(file, Providers.builtIn());
    }

    /** As {@link #checkWritable(Path)}, where the file may be a replay with variants of your own. */
    public static void checkWritable(Path file, Providers providers) throws IOException {
        requireReplaceable(file, providers);
        try {
            // Where it is unknown whether the file exists, as for a name that is too long, toRealPath says why.
            Path target = Files.notExists(file) ? file : file.toRealPath();
            Files.delete(Files.createFile(TextFiles.temporaryBeside(target)));
        } catch (IOException failure) {
            throw refusal(file, TextFiles.reason(failure), failure);
        }
    }

    private static void requireReplaceable(Path file, Providers providers) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        try {
            if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
                throw new IOException("cannot write " + file + ": it is not a file that may be changed");
            }
            String text = TextFiles.read(file, Replay.MAX_TEXT);
            if (text.isEmpty()) {
                return;
            }
            Replay.read(file.toString(), text, providers);
            // A replay with other text around it, as in a mail, is more than a replay.
            if (!new Lines(text).next().text().startsWith("snakekit replay")
                    || !text.strip().endsWith("\nend")) {
                throw new FormatException(file.toString(), "more than a replay");
            }
        } catch (FormatException other) {
            String what = other.isNewerVersion() ? "cannot be read here (" + other.reason() + ")" : "is not a replay";
            throw refusal(file, "it exists and " + what + "; choose another name", other);
        }
    }

    private static IOException refusal(Path file, String reason, Exception cause) {
        return new IOException("cannot write " + file + ": " + reason, cause);
    }
}
