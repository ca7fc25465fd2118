package dev.snakekit.play.match;

import dev.snakekit.core.Direction;

/** What steers one snake in one game. */
public interface Controller {
    /**
     * Whether it has its move for the next tick, which waits until all have. It is asked whenever time passes, and must
     * answer at once.
     *
     * @param due whether that tick is due already
     */
    default boolean isReady(boolean due) {
        return true;
    }

    /** That move. */
    Direction take();

    /** It will not be asked again. Twice is as once. */
    default void close() {}
}
