package dev.snakekit.play.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.SourceLine;
import dev.snakekit.play.data.StorageTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Reads UTF-8 files of a limited size, and replaces files in one step. */
final class TextFiles {
    private static final String TEMPORARY_PREFIX = ".snake-";
    private static final String TEMPORARY_SUFFIX = ".tmp";

    /** Each waits twice as long as the one before: half a second in all. */
    private static final int MOVE_TRIES = 9;

    private TextFiles() {}

    /** Throws {@link FormatException} for every fault, that of a missing file too. */
    static String read(Path file, int limit) {
        return decode(file.toString(), readBytes(file, limit));
    }

    /** Bytes that are not UTF-8 become {@link SourceLine#NOT_UTF8}, for a reader to refuse where they matter. */
    static String decode(String file, byte[] bytes) {
        try {
            String text = UTF_8.newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .replaceWith(SourceLine.NOT_UTF8)
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            if (text.lastIndexOf('\0', 15) >= 0) {
                throw new FormatException(
                        file, "not UTF-8 text, but perhaps UTF-16, as PowerShell's > writes; save it as UTF-8");
            }
            return text;
        } catch (CharacterCodingException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Gives the whole of a file that was cut short as it was {@linkplain #writeInPlace written in place}. */
    static byte[] readBytes(Path file, int limit) {
        byte[] bytes = readAsItIs(file, limit);
        try {
            Path copy = wholeCopyOf(Files.isSymbolicLink(file) ? file.toRealPath() : file);
            byte[] whole = copy.toFile().isFile() ? readAsItIs(copy, limit) : bytes;
            return isStartOf(whole, bytes) ? whole : bytes;
        } catch (IOException | FormatException noCopy) {
            return bytes;
        }
    }

    /** After a power cut, the part of a file that never reached the disk may read as zeros. */
    private static boolean isStartOf(byte[] whole, byte[] part) {
        int length = part.length;
        while (length > 0 && part[length - 1] == 0) {
            length--;
        }
        return length <= whole.length && Arrays.equals(whole, 0, length, part, 0, length);
    }

    private static byte[] readAsItIs(Path file, int limit) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new FormatException(file.toString(), "too large: the limit is " + limit + " bytes");
            }
            return bytes;
        } catch (IOException failure) {
            throw new FormatException(file.toString(), reason(failure));
        }
    }

    static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    /** After a kill or a power cut at any moment, the file is the old one or the new one. A link is followed. */
    static void write(Path file, byte[] content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path temporary = temporaryBeside(target);
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
                    channel.write(bytes);
                }
                channel.force(true);
            }
            replace(target, temporary, () -> Files.move(temporary, target, ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(temporary);
        }
        flushFolderOf(target);
    }

    private static void flushFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(folderOf(file))) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is in place either way.
        }
    }

    /**
     * Windows refuses the move while another program has the target open. A virus scanner soon lets go; for a program
     * that does not, the text is written in place.
     */
    static void replace(Path target, Path temporary, StorageTree.Job move) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                move.run();
                forgetCopy(target);
                return;
            } catch (FileSystemException refused) {
                if (tries == MOVE_TRIES) {
                    writeInPlace(target, temporary);
                    return;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1L << tries));
            }
        }
    }

    /** Until the target is whole, its new text lies beside it, where {@link #readBytes} finds it after a crash. */
    private static void writeInPlace(Path target, Path temporary) throws IOException {
        Path copy = wholeCopyOf(target);
        if (Files.exists(copy) && isStartOf(Files.readAllBytes(copy), Files.readAllBytes(target))) {
            // An earlier crash has left the only whole text in the copy that is about to be replaced.
            Files.write(target, Files.readAllBytes(copy), WRITE, TRUNCATE_EXISTING, SYNC);
        }
        Files.move(temporary, copy, ATOMIC_MOVE);
        flushFolderOf(copy);
        Files.write(target, Files.readAllBytes(copy), WRITE, TRUNCATE_EXISTING, SYNC);
        forgetCopy(target);
    }

    private static Path wholeCopyOf(Path file) {
        return file.resolveSibling(TEMPORARY_PREFIX
                + Integer.toHexString(String.valueOf(file.getFileName()).hashCode()) + ".whole");
    }

    /** Deletes what a crash may have left beside that file. */
    static void forgetCopy(Path file) throws IOException {
        Files.deleteIfExists(wholeCopyOf(file));
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    static Path createFolderOf(Path file) throws IOException {
        Path folder = folderOf(file);
        // Java 17 refuses to "create" a folder that is there as a link.
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    static Path temporaryBeside(Path file) {
        return file.resolveSibling(TEMPORARY_PREFIX + randomName() + TEMPORARY_SUFFIX);
    }

    static String randomName() {
        return Integer.toHexString(ThreadLocalRandom.current().nextInt() | Integer.MIN_VALUE);
    }

    /** Deletes what killed programs left half written, once it is too old to be a running one's. */
    static void sweep(Path folder) throws IOException {
        long old = System.currentTimeMillis() - TimeUnit.DAYS.toMillis(1);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                if (name.startsWith(TEMPORARY_PREFIX)
                        && name.endsWith(TEMPORARY_SUFFIX)
                        && file.toFile().lastModified() < old) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    /** The cause in a few words, where the exception's own message is only a path. */
    static String reason(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "not a directory";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason.toLowerCase(Locale.ROOT);
    }
}
