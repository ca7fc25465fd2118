package dev.snakekit.play.data;

/** Where a store's slow work runs. The defaults use no thread: they leave it all to the caller. */
public interface Worker {
    /** Runs a write, after all earlier ones. */
    default void write(Runnable job) {
        job.run();
    }

    /** Takes on a slice of reading, which must not delay a write; false if the caller is to run it. */
    default boolean read(Runnable slice) {
        return false;
    }

    /** Waits for the writes. Later work is left to its caller. */
    default void close() {}
}
