package dev.snakekit.play;

import dev.snakekit.play.input.Input;

/**
 * Shows an {@link Arcade} with one toolkit. A frontend owns its window, timer and thread, translates events to
 * {@link Input}, and draws. It holds no rule, menu, key binding, colour or layout.
 *
 * <p>The {@code snake} command finds frontends with {@link java.util.ServiceLoader}, so constructing one and asking its
 * name must be cheap and must not load the toolkit.
 */
public interface Frontend {
    /** What {@code --ui} calls it, in lower case. */
    String name();

    /**
     * Shows the arcade until it {@linkplain Arcade#isFinished() is finished}, blocking the calling thread. It prints
     * only what the player copied in a terminal, never exits the process, and leaves no window or thread behind. The
     * caller closes the arcade. If the arcade or the drawing throws, the frontend cleans up and throws that from here.
     *
     * @throws Unavailable at once, and with the arcade untouched, if it cannot run here
     */
    void run(Arcade arcade) throws Unavailable;

    /** A frontend cannot run here, for want of a display, a terminal or a native library. */
    final class Unavailable extends Exception {
        private static final long serialVersionUID = 1L;

        /** Takes one plain line that says why, and what to do. */
        public Unavailable(String message) {
            super(message);
        }
    }
}
