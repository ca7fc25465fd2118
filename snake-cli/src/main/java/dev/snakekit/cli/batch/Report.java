package dev.snakekit.cli.batch;

import java.util.List;

/** Writes a run's results as they come, in order, keeping nothing that grows with their number. */
public interface Report<T> {
    /** The values of {@code --format}. */
    enum Format {
        TABLE,
        CSV,
        JSON
    }

    /** The result of one game. */
    interface Row {
        /** What the user should be told about it, a line each. */
        List<String> remarks();
    }

    void add(T result);

    /** Called once, after the last result. */
    default void finish() {}
}
