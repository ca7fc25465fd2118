package dev.snakekit.tui;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalRectangle;
import com.googlecode.lanterna.TerminalTextUtils;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.screen.Screen;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextView;
import java.io.IOException;
import java.util.EnumSet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Snake on a Lanterna screen that the host owns:
 *
 * <pre>{@code
 * try (Arcade arcade = Arcade.builder().canQuit(true).build()) {
 *     new SnakeScreen(screen, arcade).play();
 * }
 * }</pre>
 *
 * <p>A host with a loop of its own calls {@link #handle} and {@link #draw} instead, and may {@link #place} several
 * side by side. It starts no thread, never starts or stops the screen, and needs no closing. Not thread-safe.
 */
public final class SnakeScreen {
    /** A screen has no way to wait for a key and a time at once. */
    private static final long POLL = TimeUnit.MILLISECONDS.toNanos(10);

    private final Screen screen;
    private final Arcade arcade;
    private final TextView view;
    private final Strokes strokes;
    private @Nullable TerminalRectangle place;
    private TerminalRectangle area = new TerminalRectangle(0, 0, 0, 0);

    /** Draws with the colours and characters that the environment says the terminal has. */
    public SnakeScreen(Screen screen, Arcade arcade) {
        this(screen, arcade, Display.of(System.getenv()));
    }

    /** Draws with these colours and characters. */
    public SnakeScreen(Screen screen, Arcade arcade, Display display) {
        this.screen = screen;
        this.arcade = arcade;
        this.view = new TextView(arcade, display);
        this.strokes = new Strokes(arcade, view);
    }

    /** Keeps to this part of the screen, in place of all of it, and draws it whole next time. */
    public void place(TerminalRectangle part) {
        place = part;
        fit(part);
    }

    /**
     * Plays on the started screen until the arcade is finished or the thread is interrupted. Ctrl-C and the end of
     * input finish it, and so does Quit if the arcade {@linkplain Arcade.Builder#canQuit offers it}.
     *
     * @throws IOException if the screen does
     */
    public void play() throws IOException {
        TerminalPosition cursor = screen.getCursorPosition();
        screen.setCursorPosition(null);
        fit(area);
        try {
            boolean stale = true;
            while (!arcade.isFinished() && !Thread.currentThread().isInterrupted()) {
                long now = System.nanoTime();
                long wait = arcade.nextWake().orElse(now + POLL) - now;
                if (screen.doResizeIfNecessary() != null || stale || wait <= 0) {
                    draw(now);
                    screen.refresh();
                } else {
                    LockSupport.parkNanos(Math.min(wait, POLL));
                }
                KeyStroke stroke = screen.pollInput();
                stale = stroke != null;
                if (stale) {
                    handle(System.nanoTime(), stroke);
                }
            }
        } finally {
            screen.setCursorPosition(cursor);
        }
    }

    /**
     * Acts on a key or the mouse. The host gives keys only to the game that has its focus.
     *
     * @param now as {@link System#nanoTime()} gives it
     */
    public void handle(long now, KeyStroke stroke) {
        if (stroke instanceof MouseAction mouse) {
            TerminalPosition at = mouse.getPosition().withRelative(-area.x, -area.y);
            boolean inside =
                    at.getColumn() >= 0 && at.getColumn() < area.width && at.getRow() >= 0 && at.getRow() < area.height;
            // A drag that began here may end anywhere.
            if (inside || mouse.isMouseDrag() || mouse.getActionType() == MouseActionType.CLICK_RELEASE) {
                strokes.handle(now, new MouseAction(mouse.getActionType(), mouse.getButton(), at));
            }
        } else {
            strokes.handle(now, stroke);
        }
    }

    /**
     * Pauses, as the host's keys are going elsewhere.
     *
     * @param now as {@link System#nanoTime()} gives it
     */
    public void loseFocus(long now) {
        arcade.input(now, Input.Signal.FOCUS_LOST);
    }

    /**
     * Advances the arcade and draws what has changed, for the host to refresh. Call it after each event or resize, and
     * at {@link Arcade#nextWake()}.
     *
     * @param now as {@link System#nanoTime()} gives it
     */
    public void draw(long now) {
        TerminalRectangle wanted = place != null
                ? place
                : new TerminalRectangle(
                        0,
                        0,
                        screen.getTerminalSize().getColumns(),
                        screen.getTerminalSize().getRows());
        if (wanted.width != area.width || wanted.height != area.height) {
            fit(wanted);
        }
        view.draw(now, this::put);
    }

    private void fit(TerminalRectangle wanted) {
        area = wanted;
        view.resize(area.width, area.height);
    }

    private void put(int column, int row, String glyph, int width, Pen pen) {
        // Lanterna gives two columns to CJK and to anything of several chars, and cannot print a surrogate pair.
        char first = glyph.charAt(0);
        boolean agrees = !Character.isSurrogate(first) && TerminalTextUtils.isCharDoubleWidth(first) == (width == 2);
        EnumSet<SGR> style = EnumSet.noneOf(SGR.class);
        if (pen.bold()) {
            style.add(SGR.BOLD);
        }
        if (pen.reverse()) {
            style.add(SGR.REVERSE);
        }
        String text = agrees ? String.valueOf(first) : "?".repeat(width);
        int x = area.x + column;
        for (TextCharacter character :
                TextCharacter.fromString(text, colour(pen.foreground()), colour(pen.background()), style)) {
            screen.setCharacter(x++, area.y + row, character);
        }
    }

    private static TextColor colour(int colour) {
        if (colour == Pen.DEFAULT) {
            return TextColor.ANSI.DEFAULT;
        }
        if (colour < 16) {
            // DEFAULT stands between the plain colours and the bright ones.
            return TextColor.ANSI.values()[colour < 8 ? colour : colour + 1];
        }
        return colour < Pen.RGB
                ? new TextColor.Indexed(colour)
                : new TextColor.RGB((colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff);
    }
}
