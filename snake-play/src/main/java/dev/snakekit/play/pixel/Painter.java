package dev.snakekit.play.pixel;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * What a toolkit does for a {@link PixelView}. All but {@link #later} is called on the toolkit's thread, and all sizes
 * are in device pixels.
 */
public interface Painter {
    /** Sets the font family of all text from here on. Empty, as at first, means the toolkit's own sans-serif. */
    default void setFont(String family) {}

    /** How wide a {@link Label} would be. It must be in proportion to the size, so use unhinted metrics. */
    double textWidth(String text, double size, boolean bold);

    /** Shows a frame, one device pixel for each of its own, until the next. */
    void show(Picture picture);

    /** Starts or stops calling {@link PixelView#frame()} at each refresh of the screen. It is told only of changes. */
    void animate(boolean on);

    /** Asks for the keyboard within its window, as the host has set a game going. */
    default void requestFocus() {}

    /**
     * Gives a screen reader the scene in words. It is told only of changes.
     *
     * @param name the game's name with the chosen menu item or the score, to be spoken when it changes
     * @param description all the text on show, in lines
     */
    default void describe(String name, String description) {}

    /** Runs a task on the toolkit's thread, soon. Called from any thread. */
    void later(Runnable task);

    /**
     * Runs a task on the toolkit's thread after this many nanoseconds, and returns what cancels it. By default the
     * JDK's shared timer thread waits, as toolkits count in milliseconds or frames, which would make ticks uneven.
     * Override it where there are no threads.
     */
    default Runnable after(long nanos, Runnable task) {
        CompletableFuture<Runnable> due = new CompletableFuture<>();
        var unused = due.completeOnTimeout(task, nanos, TimeUnit.NANOSECONDS).thenAccept(this::later);
        return () -> due.cancel(false);
    }
}
