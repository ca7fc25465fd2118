package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.Store.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The replay files of a store, by their path within it, with this program's unwritten changes laid over them. A change
 * that cannot be written stays laid over, and with no folder so do all. Thread-safe.
 */
final class ReplayFolder {
    private static final String EXTENSION = ".replay";

    /** An entry to write or, with none, a file to delete. Each is equal only to itself. */
    private static final class Change {
        final Optional<Entry> entry;

        /** The path that must be written first. */
        final Optional<String> after;

        volatile boolean failed;

        Change(Optional<Entry> entry, Optional<String> after) {
            this.entry = entry;
            this.after = after;
        }
    }

    private final @Nullable Path root;
    private final WriteQueue writes;
    private final Problems problems;
    private final Listing<Replay> files;
    private final Map<String, Change> unwritten = new ConcurrentHashMap<>();
    private final Set<Path> swept = ConcurrentHashMap.newKeySet();
    private final AtomicLong latest = new AtomicLong();

    ReplayFolder(@Nullable Path root, WriteQueue writes, Problems problems) {
        this.root = root;
        this.writes = writes;
        this.problems = problems;
        this.files = new Listing<>(ReplayFolder::readVerified, problems);
    }

    private static Replay readVerified(Path file) {
        Replay replay = ReplayFiles.read(file);
        Optional<String> mismatch = replay.verify().mismatch();
        if (mismatch.isPresent()) {
            throw new FormatException(file.toString(), mismatch.get());
        }
        return replay;
    }

    /** The time in milliseconds, and later than the last call's, so that this program's entries have an order. */
    long now() {
        latest.accumulateAndGet(System.currentTimeMillis() - 1, Math::max);
        return latest.incrementAndGet();
    }

    /** A path that begins so, and that no other program will choose. */
    static String newPath(String start) {
        return start + "-" + TextFiles.randomName() + EXTENSION;
    }

    /** The paths of the folders in that folder. */
    Set<String> folders(String folder) {
        Set<String> folders = new TreeSet<>();
        for (String path : unwritten.keySet()) {
            if (path.startsWith(folder + "/")) {
                folders.add(path.substring(0, path.lastIndexOf('/')));
            }
        }
        if (root != null) {
            for (Path inner : contents(root.resolve(folder))) {
                folders.add(folder + "/" + inner.getFileName());
            }
        }
        return folders;
    }

    /** The paths of the replays in that folder, each with when it last changed. It reads none of them. */
    Map<String, Long> list(String folder) {
        // Taken first: a change leaves this map only after it has reached the disk.
        Map<String, Change> changes = new HashMap<>(unwritten);
        Map<String, Long> paths = new HashMap<>();
        if (root != null) {
            for (Path file : contents(root.resolve(folder))) {
                if (file.toString().endsWith(EXTENSION)) {
                    paths.put(folder + "/" + file.getFileName(), file.toFile().lastModified());
                }
            }
        }
        for (Map.Entry<String, Change> change : changes.entrySet()) {
            Optional<Entry> entry = change.getValue().entry;
            if (entry.isEmpty()) {
                paths.remove(change.getKey());
            } else if (change.getKey().startsWith(folder + "/")) {
                paths.put(change.getKey(), entry.get().date().toEpochMilli());
            }
        }
        return paths;
    }

    /** Paths here are text, so a name that the locale cannot spell is of no use. */
    private List<Path> contents(Path folder) {
        List<Path> usable = new ArrayList<>();
        for (Path path : files.contents(folder)) {
            try {
                usable.add(folder.resolve(path.getFileName().toString()));
            } catch (InvalidPathException unspellable) {
                problems.report(path.toString(), "Skipped a file whose name needs a UTF-8 locale (" + path + ")");
            }
        }
        return usable;
    }

    /** Empty if there is no such replay, or it does not verify. */
    Optional<Entry> get(String path, long millis) {
        Change change = unwritten.get(path);
        if (change != null || root == null) {
            return change == null ? Optional.empty() : change.entry;
        }
        return files.read(root.resolve(path)).map(replay -> new Entry(path, replay, Instant.ofEpochMilli(millis)));
    }

    void put(String path, Replay replay, long millis) {
        change(path, new Change(Optional.of(new Entry(path, replay, Instant.ofEpochMilli(millis))), Optional.empty()));
    }

    /** Keeps the file for as long as the one that succeeds it, if any, cannot be written. */
    void remove(String path, Optional<String> successor) {
        if (root == null) {
            unwritten.remove(path);
        } else {
            change(path, new Change(Optional.empty(), successor));
        }
    }

    /** For a background job, which cannot queue another. */
    void removeNow(String path) throws IOException {
        unwritten.remove(path);
        if (root != null) {
            delete(root.resolve(path));
        }
    }

    /** Whether that path is as safe as this store can make it. */
    boolean isWritten(String path) {
        return root == null || !unwritten.containsKey(path);
    }

    boolean hasUnwritten() {
        return root != null && !unwritten.isEmpty();
    }

    /** Tries the failed changes again, as a full disk may have been cleared since. */
    void retry() {
        unwritten.forEach((path, change) -> {
            if (change.failed) {
                change(path, change);
            }
        });
        unwritten.forEach((path, change) -> {
            if (change.after.isPresent()) {
                change(path, change);
            }
        });
    }

    private void change(String path, Change change) {
        unwritten.put(path, change);
        if (root != null) {
            Path file = root.resolve(path);
            writes.submit(() -> {
                // A slow disk skips to the latest save of a game.
                if (change.equals(unwritten.get(path))
                        && change.after.map(this::isWritten).orElse(true)) {
                    write(file, change);
                    unwritten.remove(path, change);
                }
            });
        }
    }

    private void write(Path file, Change change) throws IOException {
        try {
            if (change.entry.isEmpty()) {
                delete(file);
                return;
            }
            Path folder = TextFiles.createFolderOf(file);
            if (swept.add(folder)) {
                TextFiles.sweep(folder);
            }
            TextFiles.write(file, change.entry.get().replay().toText());
            // Only orders the saves more exactly, so it may fail, as when another program has just pruned the file.
            file.toFile().setLastModified(change.entry.get().date().toEpochMilli());
        } catch (IOException failure) {
            change.failed = true;
            throw failure;
        }
    }

    private void delete(Path file) throws IOException {
        if (Files.exists(file)) {
            Files.deleteIfExists(file);
        }
        files.forget(file);
    }
}
