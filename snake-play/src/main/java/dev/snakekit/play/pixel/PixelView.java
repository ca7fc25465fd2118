package dev.snakekit.play.pixel;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.board.AppIcon;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.view.Keyboard;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows an {@link Arcade} through a {@link Painter}, and keeps its time. While it is hidden it holds no timer,
 * so it needs no closing.
 *
 * <p>Call it on the toolkit's thread only. Sizes and places are in the toolkit's own pixels, from the top left.
 */
public final class PixelView {

    /** For this many nanoseconds after a change to or from full screen, a window may vanish and lose the focus. */
    private static final long SWITCHING = 1_000_000_000;

    private final Arcade arcade;
    private final Painter painter;
    private final LongSupplier nanoClock;

    private final Keyboard keyboard = new Keyboard();
    private @Nullable PixelRenderer renderer;
    private Optional<Gestures> gestures = Optional.empty();
    private @Nullable Window window;
    private OptionalLong wake = OptionalLong.empty();
    private Runnable cancelWake = () -> {};
    private String font = "";
    private @Nullable Scene narrated;
    private @Nullable Narration narration;
    private int width;
    private int height;
    private double scale = 1;
    private String title = "";
    private boolean showing;
    private boolean running;
    private boolean animating;
    private boolean fullScreen;
    private long switchedAt;
    private boolean touch;
    private boolean focusLost;
    private boolean ended;

    /** A window that belongs to the game. It is called on the toolkit's thread. */
    public interface Window {
        /** What to call it: told at once, and when the player changes the language. */
        default void title(String title) {}

        /** The player has asked for the whole screen, or to leave it. */
        void fullScreen(boolean on);

        /** The arcade has finished or, if there is a failure, cannot go on. Called once. */
        void end(@Nullable Throwable failure);
    }

    /**
     * A view that is hidden and has no size.
     *
     * @param nanoClock the time, as from {@link System#nanoTime()}
     */
    public PixelView(Arcade arcade, Painter painter, LongSupplier nanoClock) {
        this.arcade = arcade;
        this.painter = painter;
        this.nanoClock = nanoClock;
        this.switchedAt = nanoClock.getAsLong() - SWITCHING;
    }

    /** The program's icon: a square of this side, row by row, as 0xAARRGGBB that is not premultiplied. Thread-safe. */
    public static int[] icon(int side) {
        return AppIcon.draw(side);
    }

    /** A size that suits the board and the menus, and fits a laptop's screen. */
    public Box preferredSize() {
        return PixelRenderer.preferredSize(arcade.scene());
    }

    /** Makes it the only content of a window, which then hears of failures. Without one, the view throws them. */
    public void fill(Window window) {
        this.window = window;
        updateTitle();
        arcade.input(nanoClock.getAsLong(), Input.Signal.OWN_WINDOW);
    }

    /**
     * Draws at a new size; nothing happens if it is the same. A side of 0 hides the view.
     *
     * @param scale how many device pixels make one of the toolkit's
     */
    public void resize(double width, double height, double scale) {
        int columns = (int) Math.ceil(width * scale);
        int rows = (int) Math.ceil(height * scale);
        if (columns != this.width || rows != this.height || scale != this.scale) {
            this.width = columns;
            this.height = rows;
            this.scale = scale;
            renewRenderer();
            update(Optional.ofNullable(renderer).map(fresh -> new Input.Turning(fresh.turning)));
        }
    }

    /** Sets whether it can be seen. Time stands still while it cannot. */
    public void setShowing(boolean showing) {
        this.showing = showing;
        frame();
    }

    /** Sets whether it has the keyboard. Losing it pauses the game. */
    public void setFocused(boolean focused) {
        focusLost = !focused;
        if (focusLost) {
            keyboard.loseFocus(nanoClock.getAsLong());
        }
        frame();
    }

    /**
     * A key went down or repeated. Call it before passing the key to {@link #input} or {@link #type}, so that a held
     * key acts once and a letter counts by its place on a non-Latin layout.
     *
     * @param code the toolkit's number for the key: {@code 'A'} to {@code 'Z'} for letters, and 0 if it has none
     * @param character what the key types, if anything
     */
    public void keyDown(int code, int character) {
        keyboard.press(code, character, nanoClock.getAsLong());
    }

    /** A key came up. It takes what {@link #keyDown} does. */
    public void keyUp(int code, int character) {
        keyboard.release(code, character);
    }

    /** Lets time pass and draws what has changed. */
    public void frame() {
        update(Optional.empty());
    }

    /** Passes on a key or a signal, and draws what has changed. */
    public void input(Input input) {
        update(keyboard.isUnwantedRepeat(input) ? Optional.empty() : Optional.of(input));
    }

    /** Passes on what a key typed, unless that is a control character. Returns whether it did. */
    public boolean type(int codePoint) {
        boolean printable = Character.isDefined(codePoint) && !Character.isISOControl(codePoint);
        if (printable) {
            input(new Input.Typed(keyboard.toLatin(codePoint)));
        }
        return printable;
    }

    /**
     * Sets whether the player uses fingers. If so, all is large enough to tap, there are buttons for what keys do, and
     * texts speak of swiping.
     */
    public void setTouch(boolean touch) {
        if (touch != this.touch) {
            this.touch = touch;
            if (!PixelRenderer.isNarrow(width / scale, height / scale)) {
                renewRenderer();
            }
            input(touch ? Input.Signal.TOUCH : Input.Signal.KEYBOARD);
        }
    }

    /** The pointer moved with its button up. */
    public void move(double x, double y) {
        gestures.ifPresent(pointer -> pointer.move(x, y));
    }

    /** The main button, or a finger, went down. */
    public void press(double x, double y) {
        gestures.ifPresent(pointer -> pointer.press(x, y, touch));
    }

    /** The pointer moved with its button down. */
    public void drag(double x, double y) {
        gestures.ifPresent(pointer -> pointer.drag(x, y));
    }

    /** The main button, or a finger, came up. */
    public void release(double x, double y) {
        gestures.ifPresent(pointer -> pointer.release(x, y));
    }

    /** The wheel turned; positive is down, and fractions add up. */
    public void wheel(double notches) {
        gestures.ifPresent(pointer -> pointer.wheel(notches));
    }

    private void renewRenderer() {
        gestures.ifPresent(Gestures::cancel);
        renderer = width > 0 && height > 0 ? new PixelRenderer(painter::textWidth, width, height, scale, touch) : null;
        gestures = Optional.ofNullable(renderer).map(fresh -> new Gestures(fresh, painter, nanoClock, this::update));
    }

    private void draw(Scene scene) {
        if (renderer != null && !scene.theme().font().equals(font)) {
            font = scene.theme().font();
            painter.setFont(font);
            renewRenderer();
        }
        if (renderer != null) {
            Picture picture = renderer.render(scene);
            if (!picture.changes().isEmpty()) {
                painter.show(picture);
            }
        }
    }

    private void narrate(Scene scene) {
        if (running && (narrated == null || !Narration.isAlike(narrated, scene))) {
            narrated = scene;
            Narration latest = Narration.of(arcade.title(), scene);
            if (!latest.equals(narration)) {
                narration = latest;
                painter.describe(latest.name(), latest.description());
            }
        }
    }

    private void update(Optional<Input> input) {
        if (ended) {
            return;
        }
        try {
            advance(input);
            if (arcade.isFinished() && window != null) {
                end(window, null);
                return;
            }
            Scene scene = arcade.scene();
            boolean coasting = gestures.isPresent() && gestures.get().coast();
            schedule(
                    running ? arcade.nextWake() : OptionalLong.empty(),
                    running && (coasting || scene.motion().animating()));
            draw(scene);
            narrate(scene);
            updateTitle();
            if (running && arcade.takeFocusRequest()) {
                painter.requestFocus();
            }
            if (window != null && running && arcade.isFullScreen() != fullScreen) {
                fullScreen = !fullScreen;
                switchedAt = nanoClock.getAsLong();
                window.fullScreen(fullScreen);
            }
        } catch (RuntimeException | Error failure) {
            if (window == null) {
                // The next event tries again; a timer could fail over and over.
                schedule(OptionalLong.empty(), false);
                throw failure;
            }
            end(window, failure);
        }
    }

    private void updateTitle() {
        if (window != null && !title.equals(arcade.title())) {
            title = arcade.title();
            window.title(title);
        }
    }

    private void advance(Optional<Input> input) {
        long now = nanoClock.getAsLong();
        boolean switching = now - switchedAt < SWITCHING;
        if (focusLost && !switching) {
            focusLost = false;
            arcade.input(now, Input.Signal.FOCUS_LOST);
        }
        boolean visible = (showing || switching) && renderer != null && !arcade.isFinished();
        if (visible != running) {
            running = visible;
            // A hidden component must be free to be collected, but a minimised window must still hear of the end.
            arcade.onWake(visible || window != null ? () -> painter.later(this::frame) : null);
            arcade.input(now, visible ? Input.Signal.SHOWN : Input.Signal.HIDDEN);
        }
        if (input.isPresent()) {
            arcade.input(now, input.get());
        } else if (running) {
            arcade.advance(now);
        }
    }

    private void schedule(OptionalLong next, boolean animate) {
        if (!next.equals(wake)) {
            cancelWake.run();
            wake = next;
            cancelWake =
                    next.isEmpty() ? () -> {} : painter.after(next.getAsLong() - nanoClock.getAsLong(), this::onTimer);
        }
        if (animate != animating) {
            animating = animate;
            painter.animate(animate);
        }
    }

    private void onTimer() {
        schedule(OptionalLong.empty(), animating);
        frame();
    }

    private void end(Window owner, @Nullable Throwable failure) {
        ended = true;
        running = false;
        arcade.onWake(null);
        schedule(OptionalLong.empty(), false);
        owner.end(failure);
    }
}
