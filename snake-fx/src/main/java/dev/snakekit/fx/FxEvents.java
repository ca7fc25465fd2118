package dev.snakekit.fx;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/**
 * Hands a node's keys, mouse and focus to a view. Shortcuts with a modifier, and Tab, stay with the host. Input methods
 * stay off, as the node does not ask for them.
 */
record FxEvents(Supplier<PixelView> view, Node node) {
    /** How far JavaFX says one notch of a wheel scrolls. */
    private static final double NOTCH = 40;

    void listen() {
        node.addEventHandler(KeyEvent.ANY, this::onKey);
        node.addEventHandler(MouseEvent.ANY, this::onMouse);
        node.addEventHandler(ScrollEvent.SCROLL, this::onScroll);
        node.focusedProperty()
                .addListener((property, was, focused) -> view.get().setFocused(focused));
    }

    private void onKey(KeyEvent event) {
        String text = event.getEventType() == KeyEvent.KEY_TYPED ? event.getCharacter() : event.getText();
        int character = text.isEmpty() ? 0 : text.codePointAt(0);
        boolean shortcut = event.isControlDown() || event.isAltDown() || event.isMetaDown();
        if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            view.get().keyUp(event.getCode().getCode(), character);
        } else if (isPaste(event)) {
            String pasted = Clipboard.getSystemClipboard().getString();
            view.get().input(new Input.Paste(Objects.requireNonNullElse(pasted, "")));
        } else if (!shortcut && event.getEventType() == KeyEvent.KEY_PRESSED) {
            view.get().keyDown(event.getCode().getCode(), character);
            Input.Key key = keyOf(event.getCode());
            if (key != null) {
                // Otherwise an arrow would also move the focus.
                event.consume();
                view.get().input(key);
            }
        } else if (!shortcut && view.get().type(character)) {
            event.consume();
        }
    }

    private static boolean isPaste(KeyEvent event) {
        return (event.getCode() == KeyCode.V && (event.isControlDown() || event.isMetaDown()))
                || (event.getCode() == KeyCode.INSERT && event.isShiftDown());
    }

    private void onMouse(MouseEvent event) {
        boolean main = event.getButton() == MouseButton.PRIMARY;
        if (event.getEventType() == MouseEvent.MOUSE_MOVED) {
            view.get().move(event.getX(), event.getY());
        } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
            view.get().drag(event.getX(), event.getY());
        } else if (main && event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            event.consume();
            node.requestFocus();
            view.get().press(event.getX(), event.getY());
        } else if (main && event.getEventType() == MouseEvent.MOUSE_RELEASED) {
            view.get().release(event.getX(), event.getY());
        }
    }

    private void onScroll(ScrollEvent event) {
        // A finger on a touch screen scrolls as well as drags, and the drag is already a swipe.
        if (!event.isDirect()) {
            view.get().wheel(-event.getDeltaY() / NOTCH);
        }
        event.consume();
    }

    private static Input.@Nullable Key keyOf(KeyCode code) {
        return switch (code) {
            case UP, KP_UP -> Input.Key.UP;
            case RIGHT, KP_RIGHT -> Input.Key.RIGHT;
            case DOWN, KP_DOWN -> Input.Key.DOWN;
            case LEFT, KP_LEFT -> Input.Key.LEFT;
            case ENTER -> Input.Key.ENTER;
            case ESCAPE -> Input.Key.ESCAPE;
            case DELETE, BACK_SPACE -> Input.Key.DELETE;
            case HOME -> Input.Key.HOME;
            case END -> Input.Key.END;
            case PAGE_UP -> Input.Key.PAGE_UP;
            case PAGE_DOWN -> Input.Key.PAGE_DOWN;
            case F11 -> Input.Key.F11;
            default -> null;
        };
    }
}
