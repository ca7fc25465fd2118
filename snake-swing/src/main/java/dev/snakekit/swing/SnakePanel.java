package dev.snakekit.swing;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.PixelView;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.WindowStateListener;
import java.util.Objects;
import java.util.function.LongSupplier;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The whole game as a Swing component.
 *
 * <pre>{@code
 * Arcade arcade = Arcade.builder().onScore(score -> label.setText("Score " + score)).build();
 * frame.add(new SnakePanel(arcade));
 * }</pre>
 *
 * <p>It runs only while it is showing, and takes keys only while it has the focus, which a click gives it; losing
 * either pauses the game. It never exits the process or touches its window. Once removed it holds no timer, thread or
 * listener, and can be added again or dropped.
 *
 * <p>Use it on the event dispatch thread, where it also calls the arcade's listeners. It is not serializable.
 */
public final class SnakePanel extends JPanel {
    private static final long serialVersionUID = 1L;

    final PixelView view;
    private final SwingPainter painter;
    private final WindowStateListener onMinimise = event -> followShowing();
    private @Nullable Window window;
    private double scale = 1;
    private String spokenName;
    private String spokenDescription = "";

    /** Plays the classic game and writes no file. */
    public SnakePanel() {
        this(Arcade.builder().build());
    }

    /** Shows an arcade, which nothing else should be showing. It never closes it. */
    public SnakePanel(Arcade arcade) {
        this(arcade, System::nanoTime);
    }

    SnakePanel(Arcade arcade, LongSupplier nanoClock) {
        super(null);
        spokenName = arcade.title();
        painter = new SwingPainter(this, this::frame, this::describe);
        view = new PixelView(arcade, painter, nanoClock);
        arcade.setClipboard(SwingClipboard::write);
        Box size = view.preferredSize();
        setPreferredSize(new Dimension(size.width(), size.height()));
        setMinimumSize(new Dimension(size.width() / 3, size.height() / 3));
        setOpaque(true);
        setFocusable(true);
        enableInputMethods(false);
        new SwingEvents(view).listenTo(this);
        addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                followShowing();
            }
        });
    }

    private void frame() {
        view.frame();
    }

    private void describe(String name, String description) {
        String nameBefore = spokenName;
        String descriptionBefore = spokenDescription;
        spokenName = name;
        spokenDescription = description;
        if (accessibleContext != null) {
            accessibleContext.firePropertyChange(AccessibleContext.ACCESSIBLE_NAME_PROPERTY, nameBefore, name);
            accessibleContext.firePropertyChange(
                    AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY, descriptionBefore, description);
        }
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleGame();
        }
        return accessibleContext;
    }

    /** A name or description that the host sets takes the place of the game's. */
    private final class AccessibleGame extends AccessibleJPanel {
        private static final long serialVersionUID = 1L;

        @Override
        public String getAccessibleName() {
            return Objects.requireNonNullElse(super.getAccessibleName(), spokenName);
        }

        @Override
        public String getAccessibleDescription() {
            return Objects.requireNonNullElse(super.getAccessibleDescription(), spokenDescription);
        }

        /** It draws its content itself, and is no group of other components. */
        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.CANVAS;
        }
    }

    private void followShowing() {
        if (window != null) {
            window.removeWindowStateListener(onMinimise);
        }
        window = isShowing() ? SwingUtilities.getWindowAncestor(this) : null;
        if (window != null) {
            window.addWindowStateListener(onMinimise);
        }
        boolean minimised = window instanceof Frame frame && (frame.getExtendedState() & Frame.ICONIFIED) != 0;
        view.setShowing(isShowing() && !minimised);
    }

    /** Does nothing: the game has its own themes, and loading a look and feel would delay the first frame. */
    @Override
    public void updateUI() {}

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        if (getGraphicsConfiguration() != null) {
            scale = getGraphicsConfiguration().getDefaultTransform().getScaleX();
        }
        view.resize(width, height, scale);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D copy = (Graphics2D) graphics.create();
        // The density changes, with no event, when the window is dragged to another screen.
        scale = copy.getTransform().getScaleX();
        view.resize(getWidth(), getHeight(), scale);
        painter.paint(copy);
        copy.dispose();
    }
}
