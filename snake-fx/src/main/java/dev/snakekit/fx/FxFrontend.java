package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.pixel.Ending;
import dev.snakekit.play.pixel.PixelView;
import javafx.application.Platform;

/**
 * Plays in a JavaFX window of its own. Run it on any thread but the JavaFX application thread. If JavaFX is not running
 * it starts it, and stops it afterwards; JavaFX cannot then start again in that process.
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
        PixelView.rehearse(arcade);
        boolean started = FxRuntime.start();
        try {
            Ending ending = new Ending();
            Platform.runLater(() -> ending.guard(() -> new FxWindow(arcade, ending, started).open()));
            ending.await();
        } finally {
            if (started) {
                Platform.exit();
            }
        }
    }
}
