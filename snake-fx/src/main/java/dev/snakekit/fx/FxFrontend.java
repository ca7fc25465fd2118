package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import javafx.application.Platform;

/**
 * Plays in a JavaFX window of its own. Run it on any thread but the JavaFX application thread; an interrupt quits.
 * If JavaFX is not running it starts it, and stops it afterwards; JavaFX cannot then start again in that process.
 */
public final class FxFrontend implements Frontend {
    /** Loads nothing of JavaFX. */
    public FxFrontend() {}

    @Override
    public String name() {
        return "fx";
    }

    @Override
    public void run(Arcade arcade) throws Unavailable {
        boolean started = FxRuntime.start();
        var window = CompletableFuture.supplyAsync(() -> new FxWindow(arcade).open(), Platform::runLater);
        try {
            window.get().closed.get();
        } catch (InterruptedException stop) {
            Platform.runLater(window.join()::quit);
            window.join().closed.join();
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } finally {
            if (started) {
                Platform.exit();
            }
        }
    }
}
