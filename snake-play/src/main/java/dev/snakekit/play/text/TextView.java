package dev.snakekit.play.text;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.view.Pointer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Arcade} in character cells. It does the layout and the colours, turns a mouse into picks, clicks and
 * swipes, and tells the arcade when the board does not fit. Keys go straight to the arcade.
 *
 * <p>A frontend calls {@link #resize} first, then {@link #draw} after each event and whenever
 * {@link Arcade#nextWake()} says. Times are on the arcade's clock. Not thread-safe.
 */
public final class TextView {
    /** How far a drag goes before it steers, in columns; a row counts as two. */
    private static final int SWIPE = 4;

    private static final int NO_ITEM = -1;

    private final Arcade arcade;
    private final Display display;
    private final Pointer pointer = new Pointer(SWIPE);
    private TextRenderer renderer;
    private @Nullable Input lastFit;
    private int hovered = NO_ITEM;
    private boolean seeking;
    private Optional<Input.Pick> pressed = Optional.empty();

    /** A view of no size, until {@link #resize}. */
    public TextView(Arcade arcade, Display display) {
        this.arcade = arcade;
        this.display = display;
        this.renderer = new TextRenderer(display, 0, 0);
    }

    /** Sets the size, of which either side may be 0. The next frame puts every cell, even if the size is the same. */
    public void resize(int columns, int rows) {
        renderer = new TextRenderer(display, columns, rows);
    }

    /** Advances the arcade to {@code now}, and puts the cells that differ from the last frame. */
    public void draw(long now, TextGrid grid) {
        arcade.advance(now);
        if (lastFit == null && !display.unicode()) {
            arcade.input(now, Input.Signal.ASCII_ONLY);
        }
        Scene scene = arcade.scene();
        Optional<Input.TooSmall> shortfall = renderer.shortfall(scene);
        Input fit = shortfall.isPresent() ? shortfall.get() : Input.Signal.FITS;
        if (!fit.equals(lastFit)) {
            lastFit = fit;
            arcade.input(now, fit);
            scene = arcade.scene();
        }
        renderer.draw(scene, grid);
    }

    /** The main mouse button went down. */
    public void press(int column, int row) {
        pointer.press(column, 2 * row);
        pressed = renderer.pickAt(column, row);
        seeking = renderer.seeksAt(column, row);
    }

    /** The mouse moved, with its button up or down. */
    public void move(long now, int column, int row) {
        if (pointer.isDown()) {
            drag(now, column, row);
            return;
        }
        int item = renderer.pickAt(column, row).map(Input.Pick::item).orElse(NO_ITEM);
        if (item != hovered && item != NO_ITEM) {
            arcade.input(now, new Input.Hover(item));
        }
        hovered = item;
    }

    /** The main mouse button came up. */
    public void release(long now, int column, int row) {
        drag(now, column, row);
        if (pointer.release() && !seeking) {
            arcade.input(now, pressed.isPresent() ? pressed.get() : Input.Signal.CLICK);
        }
    }

    private void drag(long now, int column, int row) {
        (seeking ? renderer.seekTo(column) : pointer.drag(column, 2 * row))
                .ifPresent(input -> arcade.input(now, input));
    }
}
