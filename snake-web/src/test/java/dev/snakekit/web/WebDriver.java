package dev.snakekit.web;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.testkit.Driver;
import java.util.Map;
import java.util.function.LongSupplier;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Sends the DOM's events to the adapter, on a page in memory. */
public final class WebDriver implements Driver {
    final FakePage page = new FakePage();

    private final SnakePage game;

    public WebDriver(Arcade arcade, LongSupplier nanoClock) {
        game = new SnakePage(page, arcade, nanoClock);
        game.show();
    }

    @Override
    public void press(Input.Key key) {
        press(
                switch (key) {
                    case UP -> "ArrowUp";
                    case RIGHT -> "ArrowRight";
                    case DOWN -> "ArrowDown";
                    case LEFT -> "ArrowLeft";
                    case ENTER -> "Enter";
                    case ESCAPE -> "Escape";
                    case DELETE -> "Delete";
                    case HOME -> "Home";
                    case END -> "End";
                    case PAGE_UP -> "PageUp";
                    case PAGE_DOWN -> "PageDown";
                    case F11 -> "F11";
                });
    }

    @Override
    public void type(char character) {
        press(String.valueOf(character));
    }

    /** Returns whether the key was kept from the browser. */
    public boolean press(String key) {
        Map<String, ?> values = Map.of("getKey", key, "getKeyCode", key.hashCode() | 1 << 20);
        boolean prevented = page.send("keydown", KeyboardEvent.class, values);
        page.send("keyup", KeyboardEvent.class, values);
        return prevented;
    }

    /** What a screen reader is given. */
    public String text() {
        return page.description;
    }

    @Override
    public void mouse(Mouse action, int x, int y) {
        point(action == Mouse.PRESS ? "pointerdown" : action == Mouse.RELEASE ? "pointerup" : "pointermove", 0, x, y);
    }

    /** Pointer 0 is the mouse, and the others are fingers. */
    void point(String type, int pointer, double x, double y) {
        page.send(
                type,
                PointerEvent.class,
                Map.of(
                        "getClientX",
                        x + FakePage.NOTCH,
                        "getClientY",
                        y + FakePage.NOTCH,
                        "getButton",
                        0,
                        "getPointerId",
                        pointer,
                        "getPointerType",
                        pointer == 0 ? "mouse" : "touch"));
    }

    @Override
    public void loseFocus() {
        page.send("blur", Event.class, Map.of());
    }

    @Override
    public void resize(int width, int height) {
        page.resize(width, height);
    }

    @Override
    public void frame() {
        game.view.frame();
    }

    @Override
    public void awaitWake() {
        page.runDueTimers();
    }

    @Override
    public Object picture() {
        return page.canvas();
    }

    @Override
    public void close() {
        page.send("pagehide", Event.class, Map.of());
    }
}
