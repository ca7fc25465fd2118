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
import org.jspecify.annotations.Nullable;

/**
 * Tells other programs which saves this store is playing, by locking one byte of an empty file for each. The system
 * drops a lock when its program dies, so a killed game is offered again at once. No write depends on a lock: where
 * locks do not work, every save counts as free. Thread-safe.
 */
final class Claims {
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

    Claims(@Nullable Path file) {
        this.file = file;
    }

    boolean holds(String save) {
        return held.containsKey(save);
    }

    /** Whether no other store holds that save. */
    boolean isFree(String save) {
        return file == null || !Files.exists(file) || lock(file, save, false);
    }

    /** Holds that save; false if another store does. */
    boolean take(String save) {
        return file == null || lock(file, save, true);
    }

    /** Lets go of that save, unless this store has taken it up again. */
    void dropUnless(String save, Set<String> playing) throws IOException {
        synchronized (OPEN) {
            Held claim = playing.contains(save) ? null : held.remove(save);
            if (claim != null) {
                try {
                    claim.lock().release();
                } finally {
                    leave(claim.shared());
                }
            }
        }
    }

    private boolean lock(Path lockFile, String save, boolean keep) {
        synchronized (OPEN) {
            try {
                return holds(save) || lock(enter(lockFile), save, keep);
            } catch (OverlappingFileLockException heldInThisProcess) {
                return false;
            } catch (IOException unsupported) {
                return true;
            }
        }
    }

    private boolean lock(Shared shared, String save, boolean keep) throws IOException {
        try {
            // A look takes a shared lock, so that two programs that look at once do not see each other.
            FileLock lock = shared.channel.tryLock(save.hashCode() & Integer.MAX_VALUE, 1, !keep);
            if (lock != null && keep) {
                shared.users++;
                held.put(save, new Held(shared, lock));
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
