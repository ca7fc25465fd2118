package dev.snakekit.swing;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.testkit.Driver;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.im.InputContext;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** A panel in a host that counts as showing, and that keeps only what Swing is asked to repaint, as a screen does. */
final class SwingDriver implements Driver {
    final SnakePanel panel;
    final JPanel host;
    private final double scale;
    private BufferedImage screen;
    private boolean inputContextAsked;

    SwingDriver(Arcade arcade, LongSupplier nanoClock, double scale) {
        this.scale = scale;
        panel = onEdt(() -> new SnakePanel(arcade, nanoClock));
        host = onEdt(() -> new JPanel(null) {
            @Override
            public InputContext getInputContext() {
                inputContextAsked = true;
                return null;
            }

            @Override
            protected boolean isPaintingOrigin() {
                return true;
            }

            @Override
            public void paintImmediately(int x, int y, int width, int height) {
                paintScreen(x, y, width, height);
            }
        });
        resize(WIDTH, HEIGHT);
        run(() -> {
            host.add(panel);
            host.addNotify();
        });
    }

    static <T> T onEdt(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
    }

    static void run(Runnable task) {
        CompletableFuture.runAsync(task, EventQueue::invokeLater).join();
    }

    private void paintScreen(int x, int y, int width, int height) {
        Graphics2D graphics = screen.createGraphics();
        graphics.scale(scale, scale);
        graphics.clipRect(x, y, width, height);
        panel.paint(graphics);
        graphics.dispose();
    }

    /** Returns whether the panel took it. With no display nothing has the focus, so Swing would drop a key event. */
    boolean key(int id, int modifiers, int code, char character) {
        KeyEvent event = new KeyEvent(panel, id, 0, modifiers, code, character);
        run(() -> {
            for (KeyListener listener : panel.getKeyListeners()) {
                if (id == KeyEvent.KEY_TYPED) {
                    listener.keyTyped(event);
                } else if (id == KeyEvent.KEY_RELEASED) {
                    listener.keyReleased(event);
                } else {
                    listener.keyPressed(event);
                }
            }
        });
        return event.isConsumed();
    }

    /** Whether an input method would get to see what is typed there. */
    boolean isHeardByInputMethod(Component component) {
        return onEdt(() -> {
            inputContextAsked = false;
            KeyEvent event = new KeyEvent(component, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, 'x');
            KeyboardFocusManager.getCurrentKeyboardFocusManager().redispatchEvent(component, event);
            return inputContextAsked;
        });
    }

    @Override
    public void press(Input.Key key) {
        int code = KeyStroke.getKeyStroke(key.name()).getKeyCode();
        key(KeyEvent.KEY_PRESSED, 0, code, KeyEvent.CHAR_UNDEFINED);
        if (key == Input.Key.ENTER || key == Input.Key.ESCAPE || key == Input.Key.DELETE) {
            key(KeyEvent.KEY_TYPED, 0, KeyEvent.VK_UNDEFINED, (char) code);
        }
        key(KeyEvent.KEY_RELEASED, 0, code, KeyEvent.CHAR_UNDEFINED);
    }

    @Override
    public void type(char character) {
        key(KeyEvent.KEY_PRESSED, 0, KeyEvent.getExtendedKeyCodeForChar(character), character);
        key(KeyEvent.KEY_TYPED, 0, KeyEvent.VK_UNDEFINED, character);
        key(KeyEvent.KEY_RELEASED, 0, KeyEvent.getExtendedKeyCodeForChar(character), character);
    }

    @Override
    public void mouse(Mouse action, int x, int y) {
        int id = switch (action) {
            case MOVE -> MouseEvent.MOUSE_MOVED;
            case PRESS -> MouseEvent.MOUSE_PRESSED;
            case DRAG -> MouseEvent.MOUSE_DRAGGED;
            case RELEASE -> MouseEvent.MOUSE_RELEASED;
        };
        int button = action == Mouse.PRESS || action == Mouse.RELEASE ? MouseEvent.BUTTON1 : MouseEvent.NOBUTTON;
        send(new MouseEvent(panel, id, 0, 0, x, y, x, y, 1, false, button));
    }

    void wheel(int notches) {
        send(new MouseWheelEvent(
                panel,
                MouseEvent.MOUSE_WHEEL,
                0,
                0,
                5,
                5,
                5,
                5,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                3,
                notches));
    }

    private void send(AWTEvent event) {
        run(() -> panel.dispatchEvent(event));
    }

    @Override
    public void loseFocus() {
        FocusEvent event = new FocusEvent(panel, FocusEvent.FOCUS_LOST);
        run(() -> List.of(panel.getFocusListeners()).forEach(listener -> listener.focusLost(event)));
    }

    @Override
    public void resize(int width, int height) {
        run(() -> {
            screen = new BufferedImage(
                    (int) Math.max(1, width * scale), (int) Math.max(1, height * scale), BufferedImage.TYPE_INT_RGB);
            host.setSize(width, height);
            panel.setSize(width, height);
            paintScreen(0, 0, width, height);
        });
    }

    @Override
    public void frame() {
        run(panel.view::frame);
    }

    @Override
    public void awaitWake() {
        run(() -> {});
    }

    @Override
    public Object picture() {
        return onEdt(() -> IntBuffer.wrap(
                (int[]) screen.getRaster().getDataElements(0, 0, screen.getWidth(), screen.getHeight(), null)));
    }

    /** Paints all of it, as after the window was covered. */
    void expose() {
        run(() -> paintScreen(0, 0, panel.getWidth(), panel.getHeight()));
    }

    @Override
    public void close() {
        run(() -> host.remove(panel));
    }
}
