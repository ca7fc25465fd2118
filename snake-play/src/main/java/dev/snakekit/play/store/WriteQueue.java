package dev.snakekit.play.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/**
 * Runs a store's writes in order, off the caller's thread. Its thread lives only while there is work, and is no daemon,
 * so a program that forgets to close its store still ends, with everything written. Thread-safe.
 */
final class WriteQueue {
    private static final int IDLE_MILLIS = 100;

    /** A disk that never answers must not keep the program from ending. */
    private static final int PATIENCE_SECONDS = 20;

    /** Work on the store's folder. */
    interface Job {
        void run() throws IOException;
    }

    private final @Nullable Path folder;
    private final Problems problems;
    private @Nullable ThreadPoolExecutor executor;
    private boolean closed;
    private volatile boolean exportFailed;

    WriteQueue(@Nullable Path folder, Problems problems) {
        this.folder = folder;
        this.problems = problems;
    }

    void submit(Job job) {
        execute(() -> {
            try {
                job.run();
            } catch (IOException | RuntimeException failure) {
                problems.report("write", "Cannot save: " + TextFiles.reason(failure) + " (" + folder + ")");
            }
        });
    }

    boolean hasFailedExport() {
        return exportFailed;
    }

    void export(Path file, Replay replay, boolean overwrite) {
        execute(() -> {
            try {
                if (overwrite) {
                    ReplayFiles.write(file, replay);
                    return;
                }
                Path used = ReplayFiles.create(file, replay);
                if (!used.equals(file)) {
                    problems.report(used.toString(), "Recorded as " + used + ", as " + file + " was taken");
                }
            } catch (IOException | RuntimeException failure) {
                exportFailed = true;
                problems.report(file.toString(), "Not recorded: " + failure.getMessage());
            }
        });
    }

    private void execute(Runnable work) {
        synchronized (this) {
            if (folder != null && !closed) {
                if (executor == null) {
                    executor = new ThreadPoolExecutor(
                            0, 1, IDLE_MILLIS, MILLISECONDS, new LinkedBlockingQueue<>(), WriteQueue::thread);
                }
                executor.execute(work);
                return;
            }
        }
        await();
        work.run();
    }

    private static Thread thread(Runnable work) {
        Thread thread = new Thread(work, "snake-store");
        thread.setDaemon(false);
        return thread;
    }

    void close() {
        synchronized (this) {
            closed = true;
        }
        await();
    }

    private void await() {
        ThreadPoolExecutor running;
        synchronized (this) {
            running = executor;
        }
        if (running == null) {
            return;
        }
        running.shutdown();
        boolean interrupted = Thread.interrupted();
        try {
            if (!running.awaitTermination(PATIENCE_SECONDS, SECONDS)) {
                problems.report("write", "Cannot save: the disk does not answer (" + folder + ")");
            }
        } catch (InterruptedException stopWaiting) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
