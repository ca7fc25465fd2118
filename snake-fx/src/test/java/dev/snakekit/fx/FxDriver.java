package dev.snakekit.fx;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.testkit.Driver;
import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** A pane in a headless stage, beside something else that can take the keyboard. */
final class FxDriver implements Driver {
    final SnakePane pane;
    final Pane other = new Pane();
    final Pane host;
    final Stage stage;

    FxDriver(Arcade arcade, LongSupplier nanoClock) {
        startFx();
        pane = onFx(() -> new SnakePane(arcade, nanoClock));
        host = new Pane(pane, other);
        stage = onFx(Stage::new);
        resize(WIDTH, HEIGHT);
        run(() -> {
            stage.setScene(new Scene(host, WIDTH, HEIGHT));
            stage.show();
            stage.requestFocus();
            pane.requestFocus();
        });
    }

    static void startFx() {
        try {
            FxRuntime.start();
        } catch (Frontend.Unavailable unavailable) {
            throw new AssertionError(unavailable);
        }
    }

    static <T> T onFx(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, Platform::runLater).join();
    }

    static void run(Runnable task) {
        CompletableFuture.runAsync(task, Platform::runLater).join();
    }

    /** Sends it to whatever has the focus. */
    void key(EventType<KeyEvent> type, String character, KeyCode code, boolean control) {
        KeyEvent event = new KeyEvent(type, character, "", code, false, control, false, false);
        run(() -> Event.fireEvent(stage.getScene().getFocusOwner(), event));
    }

    @Override
    public void press(Input.Key key) {
        KeyCode code = KeyCode.valueOf(key.name());
        key(KeyEvent.KEY_PRESSED, "", code, false);
        if (key == Input.Key.ENTER || key == Input.Key.ESCAPE || key == Input.Key.DELETE) {
            key(KeyEvent.KEY_TYPED, code.getChar(), code, false);
        }
        key(KeyEvent.KEY_RELEASED, "", code, false);
    }

    @Override
    public void type(char character) {
        key(KeyEvent.KEY_PRESSED, "", KeyCode.UNDEFINED, false);
        key(KeyEvent.KEY_TYPED, String.valueOf(character), KeyCode.UNDEFINED, false);
        key(KeyEvent.KEY_RELEASED, "", KeyCode.UNDEFINED, false);
    }

    @Override
    public void mouse(Mouse action, int x, int y) {
        EventType<MouseEvent> type = switch (action) {
            case MOVE -> MouseEvent.MOUSE_MOVED;
            case PRESS -> MouseEvent.MOUSE_PRESSED;
            case DRAG -> MouseEvent.MOUSE_DRAGGED;
            case RELEASE -> MouseEvent.MOUSE_RELEASED;
        };
        MouseButton button = action == Mouse.MOVE ? MouseButton.NONE : MouseButton.PRIMARY;
        MouseEvent event = new MouseEvent(
                type, x, y, x, y, button, 1, false, false, false, false, false, false, false, false, false, false,
                null);
        run(() -> pane.fireEvent(event));
    }

    @Override
    public void loseFocus() {
        run(other::requestFocus);
    }

    @Override
    public void resize(int width, int height) {
        run(() -> {
            pane.setPrefSize(width, height);
            host.layout();
        });
    }

    @Override
    public void frame() {
        run(pane.view::frame);
    }

    @Override
    public void awaitWake() {
        run(() -> {});
    }

    @Override
    public Object picture() {
        WritableImage image = onFx(() -> pane.snapshot(null, null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return IntBuffer.wrap(pixels);
    }

    @Override
    public void close() {
        run(stage::close);
    }
}
