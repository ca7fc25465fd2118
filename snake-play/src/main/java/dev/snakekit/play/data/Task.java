package dev.snakekit.play.data;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Long work in short steps, such as one file or some thousand ticks each. The {@link Worker}'s thread takes the steps
 * or, where there is none, whoever waits for the result does, a slice at a time.
 */
public abstract class Task<T> {
    private static final int STEPS_IN_A_SLICE = 32;

    /** From 0 to 1. */
    volatile double progress;

    private final Worker worker;
    private volatile @Nullable T result;
    private volatile boolean cancelled;
    private volatile boolean onThread;

    Task(Worker worker) {
        this.worker = worker;
    }

    /** A task of one step, which is taken again for as long as it gives null. */
    public static <T> Task<T> of(Worker worker, Supplier<@Nullable T> work) {
        return new Task<>(worker) {
            @Override
            @Nullable
            T step() {
                return work.get();
            }
        };
    }

    /** Gives the result, or null while more steps are needed. */
    abstract @Nullable T step();

    /** Closes what the steps left open. */
    void release() {}

    /** Does the first slice, which is all that a short task needs. */
    public final void begin() {
        if (!worker.read(this::slice)) {
            slice();
        }
    }

    /** Has the thread do the rest or, with no thread, does one more slice. Returns whether a thread has it. */
    public final boolean proceed() {
        onThread = onThread || worker.read(this::sliceAndQueue);
        if (!onThread) {
            slice();
        }
        return onThread;
    }

    /** Queues each slice anew, so that a long task does not hold up a short one. */
    private void sliceAndQueue() {
        slice();
        if (!isOver() && !worker.read(this::sliceAndQueue)) {
            onThread = false;
        }
    }

    private synchronized void slice() {
        for (int steps = 0; steps < STEPS_IN_A_SLICE && !isOver(); steps++) {
            result = step();
        }
        if (isOver()) {
            release();
        }
    }

    /** Does all the steps on this thread. */
    public final T await() {
        while (!isOver()) {
            slice();
        }
        return result().orElseThrow();
    }

    /** Stops it; it then has no result. */
    public final void cancel() {
        boolean running = !isOver();
        cancelled = true;
        if (running) {
            // The next slice takes no step, and closes what is open.
            begin();
        }
    }

    public final boolean isOver() {
        return cancelled || result != null;
    }

    public final Optional<T> result() {
        return cancelled ? Optional.empty() : Optional.ofNullable(result);
    }

    /** How much is done, in percent. */
    public final int percent() {
        return (int) (100 * progress);
    }
}
