package dev.snakekit.swing;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Hands a component's keys, mouse and focus to a view. Shortcuts with a modifier, and Tab, stay with the host. */
final class SwingEvents extends MouseAdapter implements KeyListener, FocusListener {
    private final PixelView view;

    SwingEvents(PixelView view) {
        this.view = view;
    }

    void listenTo(JComponent component) {
        component.addKeyListener(this);
        component.addFocusListener(this);
        component.addMouseListener(this);
        component.addMouseMotionListener(this);
        component.addMouseWheelListener(this);
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (isPaste(event)) {
            view.input(new Input.Paste(SwingClipboard.read()));
        }
        if (isShortcut(event)) {
            return;
        }
        view.keyDown(event.getKeyCode(), event.getKeyChar());
        Input.Key key = keyOf(event.getKeyCode());
        if (key != null) {
            event.consume();
            view.input(key);
        }
    }

    @Override
    public void keyTyped(KeyEvent event) {
        if (!isShortcut(event) && view.type(event.getKeyChar())) {
            event.consume();
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        view.keyUp(event.getKeyCode(), event.getKeyChar());
    }

    @Override
    public void focusGained(FocusEvent event) {
        view.setFocused(true);
    }

    @Override
    public void focusLost(FocusEvent event) {
        view.setFocused(false);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        view.move(event.getX(), event.getY());
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            event.getComponent().requestFocusInWindow();
            view.press(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        view.drag(event.getX(), event.getY());
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event)) {
            view.release(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        // Swing reports a sideways scroll as one with Shift held.
        if (!event.isShiftDown()) {
            view.wheel(event.getPreciseWheelRotation());
        }
    }

    private static boolean isPaste(KeyEvent event) {
        return (event.getKeyCode() == KeyEvent.VK_V && (event.isControlDown() || event.isMetaDown()))
                || (event.getKeyCode() == KeyEvent.VK_INSERT && event.isShiftDown());
    }

    private static boolean isShortcut(KeyEvent event) {
        return event.isControlDown() || event.isAltDown() || event.isMetaDown();
    }

    private static Input.@Nullable Key keyOf(int code) {
        return switch (code) {
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> Input.Key.UP;
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> Input.Key.RIGHT;
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> Input.Key.DOWN;
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> Input.Key.LEFT;
            case KeyEvent.VK_ENTER -> Input.Key.ENTER;
            case KeyEvent.VK_ESCAPE -> Input.Key.ESCAPE;
            case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE -> Input.Key.DELETE;
            case KeyEvent.VK_HOME -> Input.Key.HOME;
            case KeyEvent.VK_END -> Input.Key.END;
            case KeyEvent.VK_PAGE_UP -> Input.Key.PAGE_UP;
            case KeyEvent.VK_PAGE_DOWN -> Input.Key.PAGE_DOWN;
            case KeyEvent.VK_F11 -> Input.Key.F11;
            default -> null;
        };
    }
}
