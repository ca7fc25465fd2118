package dev.snakekit.play.pixel;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Carries the end of a window, and any failure, from the toolkit's thread to the one that waits. Thread-safe. */
public final class Ending {
    private final Semaphore ended = new Semaphore(0);
    private volatile @Nullable Throwable failure;

    /** One that has not come yet. */
    public Ending() {}

    /** Runs a task, and ends with what it throws, if anything. */
    public void guard(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException | Error thrown) {
            end(thrown);
        }
    }

    /** Ends, with an unchecked failure or with none. */
    public void end(@Nullable Throwable failure) {
        this.failure = failure;
        ended.release();
    }

    /** Waits for the end, through any interrupt, and throws its failure. */
    public void await() {
        ended.acquireUninterruptibly();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
