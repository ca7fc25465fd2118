package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.PixelView;
import java.util.function.LongSupplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import javafx.stage.Window;

/**
 * The whole game as a JavaFX node.
 *
 * <pre>{@code
 * Arcade arcade = Arcade.builder().onScore(score -> label.setText("Score " + score)).build();
 * borderPane.setCenter(new SnakePane(arcade));
 * }</pre>
 *
 * <p>It runs only while it is showing, and takes keys only while it has the focus, which a click gives it; losing
 * either pauses the game. It never exits the process or touches its window. Once removed it holds no timer, thread or
 * listener, and can be added again or dropped.
 *
 * <p>Use it on the JavaFX application thread, where it also calls the arcade's listeners.
 */
public final class SnakePane extends Region {
    final PixelView view;
    private final Scale toDevicePixels = new Scale();
    private final ObservableValue<Number> density;

    /** Plays the classic game and writes no file. */
    public SnakePane() {
        this(Arcade.builder().build());
    }

    /** Shows an arcade, which nothing else should be showing. It never closes it. */
    public SnakePane(Arcade arcade) {
        this(arcade, System::nanoTime);
    }

    SnakePane(Arcade arcade, LongSupplier nanoClock) {
        FxPainter painter = new FxPainter(this::frame);
        view = new PixelView(arcade, painter, nanoClock);
        painter.node.getTransforms().add(toDevicePixels);
        getChildren().add(painter.node);
        Box size = view.preferredSize();
        setPrefSize(size.width(), size.height());
        setFocusTraversable(true);
        // A right-to-left host would mirror the board, but not the arrow keys.
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
        new FxEvents(view, this).listen();

        ObservableValue<Window> window = sceneProperty().flatMap(Scene::windowProperty);
        density = window.flatMap(Window::renderScaleXProperty).orElse(1);
        density.addListener((property, was, now) -> requestLayout());
        window.flatMap(shown -> and(isOnScreen(shown), isVisibleInScene(this)))
                .orElse(false)
                .addListener((property, was, showing) -> view.setShowing(showing));
    }

    private void frame() {
        view.frame();
    }

    @Override
    protected void layoutChildren() {
        double scale = density.getValue().doubleValue();
        toDevicePixels.setX(1 / scale);
        toDevicePixels.setY(1 / scale);
        view.resize(getWidth(), getHeight(), scale);
    }

    private static ObservableValue<Boolean> isOnScreen(Window window) {
        return window instanceof Stage stage
                ? and(stage.showingProperty(), stage.iconifiedProperty().map(minimised -> !minimised))
                : window.showingProperty();
    }

    private static ObservableValue<Boolean> isVisibleInScene(Node node) {
        return and(
                node.visibleProperty(),
                node.parentProperty().flatMap(SnakePane::isVisibleInScene).orElse(true));
    }

    private static ObservableValue<Boolean> and(ObservableValue<Boolean> first, ObservableValue<Boolean> second) {
        return first.flatMap(holds -> holds ? second : first);
    }
}
