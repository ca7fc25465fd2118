package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.PixelView;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.NodeOrientation;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * The whole game as a JavaFX node, for code or FXML.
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
    PixelView view;
    private final ObjectProperty<@Nullable Arcade> arcade;
    private final LongSupplier nanoClock;
    private final Scale toDevicePixels = new Scale();
    private final ObservableValue<Number> density;
    private final ObservableValue<Boolean> showing;
    private Box preferred;
    private String spokenName;
    private String spokenDescription = "";

    /** Plays the classic game and writes no file. */
    public SnakePane() {
        this(Arcade.builder().build());
    }

    /** Shows an arcade, which nothing else should be showing. It never closes it. */
    public SnakePane(Arcade arcade) {
        this(arcade, System::nanoTime);
    }

    SnakePane(Arcade arcade, LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
        spokenName = arcade.title();
        view = viewOf(arcade);
        preferred = view.preferredSize();
        this.arcade = new SimpleObjectProperty<>(this, "arcade", arcade);
        this.arcade.addListener(
                (property, was, now) -> show(now == null ? Arcade.builder().build() : now));
        setAccessibleRole(AccessibleRole.NODE);
        setFocusTraversable(true);
        // A right-to-left host would mirror the board, but not the arrow keys.
        setNodeOrientation(NodeOrientation.LEFT_TO_RIGHT);
        new FxEvents(() -> view, this).listen();

        ObservableValue<Window> window = sceneProperty().flatMap(Scene::windowProperty);
        density = window.flatMap(Window::renderScaleXProperty).orElse(1);
        density.addListener((property, was, now) -> requestLayout());
        showing = window.flatMap(shown -> and(isOnScreen(shown), isVisibleInScene(this)))
                .orElse(false);
        showing.addListener((property, was, now) -> view.setShowing(now));
    }

    /** The arcade on show. One that is replaced pauses, and stays open. With null, a classic game of its own shows. */
    public ObjectProperty<@Nullable Arcade> arcadeProperty() {
        return arcade;
    }

    /** The value of {@link #arcadeProperty()}. */
    public @Nullable Arcade getArcade() {
        return arcade.get();
    }

    /** Sets {@link #arcadeProperty()}. */
    public void setArcade(@Nullable Arcade arcade) {
        this.arcade.set(arcade);
    }

    private void show(Arcade next) {
        view.setShowing(false);
        view = viewOf(next);
        preferred = view.preferredSize();
        requestLayout();
        layoutChildren();
        view.setShowing(showing.getValue());
    }

    private PixelView viewOf(Arcade shown) {
        FxPainter painter = new FxPainter(this::frame, this::describe);
        painter.node.getTransforms().add(toDevicePixels);
        getChildren().setAll(painter.node);
        shown.setClipboard(text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        return new PixelView(shown, painter, nanoClock);
    }

    private void describe(String name, String description) {
        boolean renamed = !name.equals(spokenName);
        spokenName = name;
        spokenDescription = description;
        if (renamed) {
            notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
        }
        notifyAccessibleAttributeChanged(AccessibleAttribute.HELP);
    }

    /** A text or help that the host sets takes the place of the game's. The tiles and labels inside stay silent. */
    @Override
    public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case TEXT -> Objects.requireNonNullElse(getAccessibleText(), spokenName);
            case HELP -> Objects.requireNonNullElse(getAccessibleHelp(), spokenDescription);
            case CHILDREN -> FXCollections.emptyObservableList();
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    @Override
    protected double computePrefWidth(double height) {
        return preferred.width();
    }

    @Override
    protected double computePrefHeight(double width) {
        return preferred.height();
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
