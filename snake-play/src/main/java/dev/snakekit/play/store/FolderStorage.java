package dev.snakekit.play.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.core.FormatException;
import dev.snakekit.play.data.Problems;
import dev.snakekit.play.data.StorageTree;
import dev.snakekit.play.words.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A file for each key, in a folder that several programs may share. */
final class FolderStorage implements StorageTree {
    private final Path root;
    private final Problems problems;
    private final FileLocks locks;
    private final Set<Path> swept = ConcurrentHashMap.newKeySet();

    FolderStorage(Path root, Problems problems) {
        this.root = root;
        this.problems = problems;
        this.locks = new FileLocks(root);
    }

    @Override
    @SuppressWarnings("StreamResourceLeak") // The caller closes it.
    public Stream<String> names(String folder) throws IOException {
        if (!Files.isDirectory(root.resolve(folder))) {
            return Stream.empty();
        }
        try {
            return Files.list(root.resolve(folder))
                    .map(path -> path.getFileName().toString())
                    .filter(name -> !name.startsWith(".") && canSpell(name));
        } catch (IOException failure) {
            throw new IOException(TextFiles.reason(failure), failure);
        }
    }

    /** Keys are text, so a name that the locale cannot spell is of no use. */
    private boolean canSpell(String name) {
        try {
            return Path.of(name).getNameCount() == 1;
        } catch (InvalidPathException unspellable) {
            problems.report("locale", Message.of("problem.file-name", name));
            return false;
        }
    }

    @Override
    public Optional<String> read(String key, int limit) {
        return readBytes(key, limit).map(bytes -> TextFiles.decode(locate(key), bytes));
    }

    @Override
    public Optional<byte[]> readBytes(String key, int limit) {
        Path file = root.resolve(key);
        try {
            // Opening a pipe would wait for ever.
            if (!Files.isRegularFile(file)) {
                throw new FormatException(key, "not a file");
            }
            return Optional.of(TextFiles.readBytes(file, limit));
        } catch (FormatException fault) {
            if (Files.exists(file)) {
                throw fault;
            }
            return Optional.empty();
        }
    }

    @Override
    public void write(String key, String text) throws IOException {
        writeBytes(key, text.getBytes(UTF_8));
    }

    @Override
    public void writeBytes(String key, byte[] content) throws IOException {
        inPlainWords(() -> {
            Path folder = TextFiles.createFolderOf(root.resolve(key));
            if (swept.add(folder)) {
                TextFiles.sweep(folder);
            }
            TextFiles.write(root.resolve(key), content);
        });
    }

    @Override
    public void delete(String key) throws IOException {
        // A file that was never written needs no folder that may be changed.
        if (Files.exists(root.resolve(key))) {
            inPlainWords(() -> {
                Files.deleteIfExists(root.resolve(key));
                TextFiles.forgetCopy(root.resolve(key));
            });
        }
    }

    private static void inPlainWords(Job job) throws IOException {
        try {
            job.run();
        } catch (IOException failure) {
            throw new IOException(TextFiles.reason(failure), failure);
        }
    }

    @Override
    public String locate(String key) {
        return root.resolve(key).toString();
    }

    @Override
    public long changedAt(String key) {
        return root.resolve(key).toFile().lastModified();
    }

    @Override
    public boolean lock(String key) {
        return locks.take(key);
    }

    @Override
    public void unlock(String key) throws IOException {
        locks.drop(key);
    }

    @Override
    public boolean isFree(String key) {
        return locks.isFree(key);
    }

    @Override
    public boolean hasLocks() {
        return locks.areSupported();
    }

    @Override
    public void exclusively(String key, Job job) throws IOException {
        locks.holding(key, job);
    }
}
