package dev.snakekit.play.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.snakekit.play.data.StorageTree;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Tells other programs which files this store is using, by locking one byte of an empty file for each. The system drops
 * a lock when its program dies, so a killed game is offered again at once. No file is whole only thanks to a lock:
 * where locks do not work, every file counts as free. Thread-safe.
 */
final class FileLocks {
    private static final int PATIENCE_MILLIS = 2000;

    /**
     * On POSIX, closing any channel to a file drops all of the process's locks on it, so the stores of one process
     * share a channel for each file. This map is also the monitor for all locking.
     */
    private static final Map<Path, Shared> OPEN = new HashMap<>();

    private static final class Shared {
        final Path file;
        final FileChannel channel;
        int users;

        Shared(Path file) throws IOException {
            this.file = file;
            this.channel = FileChannel.open(file, CREATE, READ, WRITE);
        }
    }

    private record Held(Shared shared, FileLock lock) {}

    private final Path file;
    private final Map<String, Held> held = new HashMap<>();
    private volatile boolean supported = true;

    FileLocks(Path folder) {
        this.file = folder.resolve(".locks");
    }

    boolean areSupported() {
        return supported;
    }

    /** Whether no other store holds that file. */
    boolean isFree(String path) {
        return !Files.exists(file) || lock(path, false);
    }

    /** Holds that file; false if another store does. */
    boolean take(String path) {
        return lock(path, true);
    }

    /** Runs the job holding that file or, if another store holds it for too long, without. */
    void holding(String path, StorageTree.Job job) throws IOException {
        // Where locks do not work, making a folder is one: only one program can succeed.
        File marker = file.resolveSibling(".lock-" + path).toFile();
        for (int waited = 0; waited < PATIENCE_MILLIS; waited++) {
            if (take(path) && (supported || marker.mkdir() || !Files.isWritable(TextFiles.folderOf(file)))) {
                break;
            }
            LockSupport.parkNanos(1_000_000);
        }
        try {
            job.run();
        } finally {
            marker.delete();
            drop(path);
        }
    }

    void drop(String path) throws IOException {
        synchronized (OPEN) {
            Held claim = held.remove(path);
            if (claim != null) {
                try {
                    claim.lock().release();
                } finally {
                    leave(claim.shared());
                }
            }
        }
    }

    private boolean lock(String path, boolean keep) {
        synchronized (OPEN) {
            try {
                return held.containsKey(path) || lock(enter(file), path, keep);
            } catch (OverlappingFileLockException heldInThisProcess) {
                return false;
            } catch (IOException unsupported) {
                supported = false;
                return true;
            }
        }
    }

    private boolean lock(Shared shared, String path, boolean keep) throws IOException {
        try {
            // A look takes a shared lock, so that two programs that look at once do not see each other.
            FileLock lock = shared.channel.tryLock(path.hashCode() & Integer.MAX_VALUE, 1, !keep);
            if (lock != null && keep) {
                shared.users++;
                held.put(path, new Held(shared, lock));
            } else if (lock != null) {
                lock.release();
            }
            return lock != null;
        } finally {
            leave(shared);
        }
    }

    private static Shared enter(Path lockFile) throws IOException {
        Path real = TextFiles.createFolderOf(lockFile).toRealPath().resolve(lockFile.getFileName());
        Shared shared = OPEN.get(real);
        if (shared == null) {
            shared = new Shared(real);
            OPEN.put(real, shared);
        }
        shared.users++;
        return shared;
    }

    private static void leave(Shared shared) throws IOException {
        if (--shared.users == 0) {
            OPEN.remove(shared.file);
            shared.channel.close();
        }
    }
}
