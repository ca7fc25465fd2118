package dev.snakekit.play.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.snakekit.play.data.Worker;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * One thread for writes and one for reads, which live only while there is work. The writer is no daemon, so a program
 * that forgets to close its store still ends with everything written.
 */
final class ThreadWorker implements Worker {
    private static final int IDLE_MILLIS = 100;

    /** A disk that never answers must not keep the program from ending. */
    private static final int PATIENCE_SECONDS = 20;

    private final ExecutorService writer = oneThread("snake-store-write", false);
    private final ExecutorService reader = oneThread("snake-store-read", true);
    private final Runnable onTimeout;

    ThreadWorker(Runnable onTimeout) {
        this.onTimeout = onTimeout;
    }

    private static ExecutorService oneThread(String name, boolean daemon) {
        return new ThreadPoolExecutor(0, 1, IDLE_MILLIS, MILLISECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(daemon);
            return thread;
        });
    }

    @Override
    public void write(Runnable job) {
        if (!offer(writer, job)) {
            close();
            job.run();
        }
    }

    @Override
    public boolean read(Runnable slice) {
        return offer(reader, slice);
    }

    private static boolean offer(ExecutorService thread, Runnable work) {
        try {
            thread.execute(work);
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    @Override
    public void close() {
        reader.shutdown();
        writer.shutdown();
        boolean interrupted = Thread.interrupted();
        try {
            if (!writer.awaitTermination(PATIENCE_SECONDS, SECONDS)) {
                onTimeout.run();
            }
        } catch (InterruptedException stopWaiting) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
