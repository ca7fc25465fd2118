package dev.snakekit.swing;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.PixelView;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A frame that shows a {@link SnakePanel} until its arcade finishes. */
final class SwingWindow extends WindowAdapter implements PixelView.Window {
    /** Completes once the window is gone, with any failure of the game. */
    final CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();

    /** Not a JFrame, whose root pane would load a look and feel that nothing here uses. */
    private final Frame frame = new Frame();

    private final SnakePanel panel;
    private Rectangle windowed = new Rectangle();

    SwingWindow(Arcade arcade) {
        this.panel = new SnakePanel(arcade);
    }

    SwingWindow open() {
        frame.add(panel);
        frame.setBackground(Color.BLACK);
        frame.addWindowListener(this);
        frame.setIconImages(List.of(icon(32), icon(64)));
        frame.setUndecorated(isTiled());
        frame.pack();
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        frame.setSize(Math.min(frame.getWidth(), screen.width), Math.min(frame.getHeight(), screen.height));
        frame.setLocationRelativeTo(null);
        panel.view.fill(this);
        frame.setVisible(true);
        return this;
    }

    @Override
    public void windowClosing(WindowEvent event) {
        quit();
    }

    void quit() {
        panel.view.input(Input.Signal.QUIT);
    }

    @Override
    public void title(String title) {
        frame.setTitle(title);
    }

    @Override
    public void fullScreen(boolean on) {
        EventQueue.invokeLater(() -> {
            if (!frame.isDisplayable()) {
                return;
            }
            GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
            if (on) {
                windowed = frame.getBounds();
            }
            // Only a frame that is off the screen can lose or regain its title bar.
            frame.dispose();
            frame.setUndecorated(on || isTiled());
            frame.setBounds(windowed);
            screen.setFullScreenWindow(on ? frame : null);
            frame.setVisible(true);
            panel.requestFocus();
        });
    }

    @Override
    public void end(@Nullable Throwable failure) {
        EventQueue.invokeLater(() -> {
            frame.dispose();
            if (failure == null) {
                closed.complete(null);
            } else {
                closed.completeExceptionally(failure);
            }
        });
    }

    /**
     * Whether the window manager tiles, as dwm does. It adds no title bar, and AWT ignores the sizes given to a
     * decorated frame until there is one. What gives it away is that it keeps no window on top; but nor do some Wayland
     * desktops that do need the decoration.
     */
    private boolean isTiled() {
        return !frame.getToolkit().isAlwaysOnTopSupported() && System.getenv("WAYLAND_DISPLAY") == null;
    }

    private static BufferedImage icon(int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, side, side, PixelView.icon(side), 0, side);
        return image;
    }
}
