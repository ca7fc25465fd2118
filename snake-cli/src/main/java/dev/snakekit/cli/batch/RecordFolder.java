package dev.snakekit.cli.batch;

import dev.snakekit.cli.common.Failure;
import dev.snakekit.core.Providers;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.ReplayFiles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where {@code --record} writes each game, as {@code STEM-NUMBER.replay}. */
record RecordFolder(Path folder, boolean overwrite, Providers providers) {
    private static final Pattern NAME = Pattern.compile("([^-]*)-(0|-?[1-9]\\d*)\\.replay");

    /** Creates the folder, and refuses a run that would replace a file in it unasked. */
    void prepare(List<String> stems, long first, long last) {
        // The folder is listed, as a run may have far more games than the folder has files.
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
            for (Path file : files) {
                Matcher name = NAME.matcher(file.getFileName().toString());
                if (!overwrite
                        && name.matches()
                        && stems.contains(name.group(1))
                        && isWithin(new BigInteger(name.group(2)), first, last)) {
                    throw Failure.of(file + " exists; choose another folder, or replace it with --overwrite");
                }
            }
        } catch (IOException failure) {
            throw Failure.of("cannot record in " + folder + ": it is not a folder, and cannot be made one");
        }
    }

    private static boolean isWithin(BigInteger number, long first, long last) {
        return number.bitLength() < Long.SIZE && number.longValue() >= first && number.longValue() <= last;
    }

    /** Returns a remark if the file's name was taken during the run and so got a number. */
    Optional<String> write(String stem, long number, Replay replay) {
        Path file = folder.resolve(stem + "-" + number + ".replay");
        try {
            if (overwrite) {
                ReplayFiles.write(file, replay, providers);
                return Optional.empty();
            }
            Path used = ReplayFiles.create(file, replay);
            return used.equals(file)
                    ? Optional.empty()
                    : Optional.of("a game is recorded as " + used + ", as its name was taken");
        } catch (IOException unwritable) {
            throw Failure.of(String.valueOf(unwritable.getMessage()));
        }
    }
}
