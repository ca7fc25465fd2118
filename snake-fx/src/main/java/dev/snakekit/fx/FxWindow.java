package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCombination;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** A stage that shows a {@link SnakePane} until its arcade finishes. */
final class FxWindow implements PixelView.Window {
    /** Completes once the window is gone, with any failure of the game. */
    final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();

    private static final int TITLE_BAR = 28;

    private final Stage stage = new Stage();
    private final SnakePane pane;

    FxWindow(Arcade arcade) {
        this.pane = new SnakePane(arcade);
    }

    FxWindow open() {
        pane.view.fill(this);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(pane.prefWidth(-1), screen.getWidth());
        double height = Math.min(pane.prefHeight(-1), screen.getHeight() - TITLE_BAR);
        stage.setScene(new Scene(pane, width, height, Color.BLACK));
        stage.getIcons().add(icon(64));
        // Escape opens the menu.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        stage.setOnCloseRequest(event -> quit());
        holdSize(width, height + TITLE_BAR);
        stage.show();
        pane.requestFocus();
        return this;
    }

    void quit() {
        pane.view.input(Input.Signal.QUIT);
    }

    /** On Linux, JavaFX 21 lets a window that is opening shrink to 200 by 200 (JDK-8316423). */
    private void holdSize(double width, double height) {
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition opening = new PauseTransition(Duration.millis(600));
        opening.setOnFinished(event -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
        });
        stage.setOnShown(event -> opening.play());
    }

    @Override
    public void title(String title) {
        stage.setTitle(title);
    }

    @Override
    public void fullScreen(boolean on) {
        Platform.runLater(() -> stage.setFullScreen(on));
    }

    @Override
    public void end(@Nullable Throwable failure) {
        Platform.runLater(() -> {
            stage.close();
            if (failure == null) {
                closed.complete(null);
            } else {
                closed.completeExceptionally(failure);
            }
        });
    }

    private static Image icon(int side) {
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter()
                .setPixels(0, 0, side, side, PixelFormat.getIntArgbInstance(), PixelView.icon(side), 0, side);
        return image;
    }
}
