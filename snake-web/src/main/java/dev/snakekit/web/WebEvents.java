package dev.snakekit.web;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.WheelEvent;

/** Hands a page's keys, pointers and focus to a view. Shortcuts with a modifier, and Tab, stay with the browser. */
final class WebEvents {
    private static final int NO_POINTER = -1;
    private static final double PIXELS_A_NOTCH = 100;
    private static final double LINES_A_NOTCH = 3;

    private final Page page;
    private final PixelView view;

    /** The pointer that went down last. A second finger takes over, so that two thumbs can swipe in turn. */
    private int pressed = NO_POINTER;

    WebEvents(Page page, PixelView view) {
        this.page = page;
        this.view = view;
    }

    void listen() {
        page.listen("keydown", this::keyDown);
        page.listen("keyup", (KeyboardEvent event) -> view.keyUp(event.getKeyCode(), character(event)));
        page.listen("pointerdown", this::pointerDown);
        page.listen("pointermove", this::pointerMove);
        page.listen("pointerup", this::pointerUp);
        page.listen("pointercancel", event -> pressed = NO_POINTER);
        page.listen("wheel", this::wheel);
        page.listen("focus", event -> view.setFocused(true));
        page.listen("blur", event -> view.setFocused(false));
    }

    private void keyDown(KeyboardEvent event) {
        if (event.isCtrlKey() || event.isAltKey() || event.isMetaKey()) {
            return;
        }
        view.keyDown(event.getKeyCode(), character(event));
        Input.Key key = keyOf(event.getKey());
        if (key != null || character(event) != 0) {
            view.setTouch(false);
        }
        if (key != null) {
            view.input(key);
        }
        if (key != null || view.type(character(event))) {
            event.preventDefault();
        }
    }

    /** What the key types, or 0 for a key that has a name, such as Shift. */
    private static int character(KeyboardEvent event) {
        String key = event.getKey();
        return key.codePointCount(0, key.length()) == 1 ? key.codePointAt(0) : 0;
    }

    private void pointerDown(PointerEvent event) {
        if (event.getButton() == 0) {
            pressed = event.getPointerId();

            view.press(x(event), y(event));
        }
    }

    private void pointerMove(PointerEvent event) {
        if (event.getPointerId() == pressed) {
            view.drag(x(event), y(event));
        } else if (event.getPointerType().equals("mouse")) {
            view.move(x(event), y(event));
        }
    }

    private void pointerUp(PointerEvent event) {
        if (event.getPointerId() == pressed) {
            pressed = NO_POINTER;
            view.release(x(event), y(event));
            if (event.getPointerType().equals("touch")) {
                // Only now, so that nothing moves from under the finger.
                view.setTouch(true);
            }
        }
    }

    private double x(PointerEvent event) {
        return event.getClientX() - page.area().left();
    }

    private double y(PointerEvent event) {
        return event.getClientY() - page.area().top();
    }

    private void wheel(WheelEvent event) {
        if (!event.getCtrlKey()) {
            boolean inPixels = event.getDeltaMode() == WheelEvent.DOM_DELTA_PIXEL;
            view.wheel(event.getDeltaY() / (inPixels ? PIXELS_A_NOTCH : LINES_A_NOTCH));
        }
    }

    private static Input.@Nullable Key keyOf(String name) {
        return switch (name) {
            case "ArrowUp" -> Input.Key.UP;
            case "ArrowRight" -> Input.Key.RIGHT;
            case "ArrowDown" -> Input.Key.DOWN;
            case "ArrowLeft" -> Input.Key.LEFT;
            case "Enter" -> Input.Key.ENTER;
            case "Escape" -> Input.Key.ESCAPE;
            case "Delete", "Backspace" -> Input.Key.DELETE;
            case "Home" -> Input.Key.HOME;
            case "End" -> Input.Key.END;
            case "PageUp" -> Input.Key.PAGE_UP;
            case "PageDown" -> Input.Key.PAGE_DOWN;
            default -> null;
        };
    }
}
