package dev.snakekit.play.data;

import org.jspecify.annotations.Nullable;

/** A task that runs others, one after another. */
abstract class Series<P, T> extends Task<T> {
    private @Nullable Task<P> part;

    Series(Worker worker) {
        super(worker);
    }

    /** The next part, or null if there are no more. */
    abstract @Nullable Task<P> next();

    /** Takes the result of the latest part. */
    abstract void take(P result);

    abstract T outcome();

    @Override
    final @Nullable T step() {
        part = part == null ? next() : part;
        if (part == null) {
            return outcome();
        }
        P result = part.step();
        if (result != null) {
            release();
            part = null;
            take(result);
        }
        return null;
    }

    @Override
    final void release() {
        if (part != null) {
            part.release();
        }
    }
}
