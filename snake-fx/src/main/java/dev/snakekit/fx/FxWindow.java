package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.Ending;
import dev.snakekit.play.pixel.PixelView;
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
    private static final int TITLE_BAR = 28;

    private final Stage stage = new Stage();
    private final SnakePane pane;
    private final Arcade arcade;
    private final Ending ending;
    private final boolean alone;

    /** It is alone if JavaFX was started for it, and so shows nothing else. */
    FxWindow(Arcade arcade, Ending ending, boolean alone) {
        this.arcade = arcade;
        this.alone = alone;
        this.pane = new SnakePane(arcade);
        this.ending = ending;
    }

    void open() {
        pane.view.fill(this);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(pane.getPrefWidth(), screen.getWidth());
        double height = Math.min(pane.getPrefHeight(), screen.getHeight() - TITLE_BAR);
        stage.setScene(new Scene(pane, width, height, Color.BLACK));
        stage.setTitle(PixelView.TITLE);
        stage.getIcons().add(icon(64));
        // Escape opens the menu.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        stage.setOnCloseRequest(event -> pane.view.input(Input.Signal.QUIT));
        holdSize(width, height + TITLE_BAR);
        stage.show();
        pane.requestFocus();
    }

    /** On Linux, JavaFX 21 lets a window that is opening shrink to 200 by 200 (JDK-8316423). */
    private void holdSize(double width, double height) {
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        PauseTransition opening = new PauseTransition(Duration.millis(600));
        opening.setOnFinished(event -> opened());
        stage.setOnShown(event -> opening.play());
    }

    private void opened() {
        stage.setMinWidth(0);
        stage.setMinHeight(0);
        if (alone) {
            IdlePulse.watch(stage, arcade);
        }
    }

    @Override
    public void fullScreen(boolean on) {
        Platform.runLater(() -> stage.setFullScreen(on));
    }

    @Override
    public void end(@Nullable Throwable failure) {
        Platform.runLater(() -> {
            stage.close();
            ending.end(failure);
        });
    }

    private static Image icon(int side) {
        WritableImage image = new WritableImage(side, side);
        image.getPixelWriter()
                .setPixels(0, 0, side, side, PixelFormat.getIntArgbInstance(), PixelView.icon(side), 0, side);
        return image;
    }
}
