package dev.snakekit.play.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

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

    private final @Nullable Path file;
    private final Map<String, Held> held = new ConcurrentHashMap<>();

    FileLocks(@Nullable Path folder) {
        this.file = folder == null ? null : folder.resolve(".locks");
    }

    boolean holds(String path) {
        return held.containsKey(path);
    }

    /** Whether no other store holds that file. */
    boolean isFree(String path) {
        return file == null || !Files.exists(file) || lock(file, path, false);
    }

    /** Holds that file; false if another store does. */
    boolean take(String path) {
        return file == null || lock(file, path, true);
    }

    /** Runs the job holding that file or, if another store holds it for too long, without. */
    void holding(String path, WriteQueue.Job job) throws IOException {
        for (int waited = 0; waited < PATIENCE_MILLIS && !take(path); waited++) {
            LockSupport.parkNanos(1_000_000);
        }
        try {
            job.run();
        } finally {
            dropUnless(path, Set.of());
        }
    }

    /** Lets go of that file, unless this store has taken it up again. */
    void dropUnless(String path, Set<String> inUse) throws IOException {
        synchronized (OPEN) {
            Held claim = inUse.contains(path) ? null : held.remove(path);
            if (claim != null) {
                try {
                    claim.lock().release();
                } finally {
                    leave(claim.shared());
                }
            }
        }
    }

    private boolean lock(Path lockFile, String path, boolean keep) {
        synchronized (OPEN) {
            try {
                return holds(path) || lock(enter(lockFile), path, keep);
            } catch (OverlappingFileLockException heldInThisProcess) {
                return false;
            } catch (IOException unsupported) {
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
