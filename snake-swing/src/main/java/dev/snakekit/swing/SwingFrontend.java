package dev.snakekit.swing;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/** Plays in a Swing window of its own. Run it on any thread but the event dispatch thread; an interrupt quits. */
public final class SwingFrontend implements Frontend {
    /** Loads nothing of Swing. */
    public SwingFrontend() {}

    @Override
    public String name() {
        return "swing";
    }

    @Override
    public void run(Arcade arcade) throws Unavailable {
        requireDisplay();
        var window = CompletableFuture.supplyAsync(() -> new SwingWindow(arcade).open(), EventQueue::invokeLater);
        try {
            window.get().closed.get();
        } catch (InterruptedException stop) {
            EventQueue.invokeLater(window.join()::quit);
            window.join().closed.join();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        }
    }

    private static void requireDisplay() throws Unavailable {
        String advice = " Run it on a desktop, or play in the terminal with --ui tui.";
        try {
            if (GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance()) {
                throw new Unavailable("There is no display for a window." + advice);
            }
        } catch (AWTError error) {
            throw new Unavailable("The display cannot be opened." + advice);
        } catch (LinkageError error) {
            throw new Unavailable("This Java lacks the libraries for windows. Install a full one, or use --ui tui.");
        }
    }
}
