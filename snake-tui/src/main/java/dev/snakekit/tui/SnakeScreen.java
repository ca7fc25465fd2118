package dev.snakekit.tui;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalRectangle;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.Screen.RefreshType;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.text.Display;
import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextView;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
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
 * side by side. It starts no thread, never starts or stops the screen, and needs neither closing nor JLine. Not
 * thread-safe.
 */
public final class SnakeScreen {
    /** Ctrl-L, which repaints a screen that something else has written on. */
    static final KeyStroke REDRAW = new KeyStroke('l', true, false);

    /** A host's screen cannot wait for a key with a timeout, so it is asked this often. */
    private static final long POLL = TimeUnit.MILLISECONDS.toNanos(10);

    private final Semaphore wakeUps = new Semaphore(0);
    private final Screen screen;
    private final Arcade arcade;
    private final TextView view;
    private final KeyStrokeTranslator translator;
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
        this.translator = new KeyStrokeTranslator(arcade, view);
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
        play(POLL, stroke -> false);
    }

    /**
     * The event loop. It draws, sleeps until the arcade is due, {@link #wake} is called or {@code pollNanos} have
     * passed, and handles all the input that is waiting. Returns the stroke that {@code breaksOff} accepted, if any.
     */
    @Nullable
    KeyStroke play(long pollNanos, Predicate<KeyStroke> breaksOff) throws IOException {
        TerminalPosition cursor = screen.getCursorPosition();
        screen.setCursorPosition(null);
        fit(area);
        arcade.onWake(this::wake);
        try {
            boolean stale = true;
            RefreshType refresh = RefreshType.AUTOMATIC;
            while (!arcade.isFinished()) {
                if (screen.doResizeIfNecessary() != null || stale || nanosUntilDue() <= 0) {
                    draw(System.nanoTime());
                    screen.refresh(refresh);
                    refresh = RefreshType.AUTOMATIC;
                }
                long sleep = arcade.isFinished() ? 0 : Math.min(nanosUntilDue(), pollNanos);
                stale = wakeUps.tryAcquire(sleep, TimeUnit.NANOSECONDS);
                stale |= wakeUps.drainPermits() > 0;
                for (KeyStroke stroke; !arcade.isFinished() && (stroke = screen.pollInput()) != null; ) {
                    if (breaksOff.test(stroke)) {
                        return stroke;
                    }
                    handle(System.nanoTime(), stroke);
                    refresh = stroke.equals(REDRAW) ? RefreshType.COMPLETE : refresh;
                    stale = true;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            arcade.onWake(null);
            screen.setCursorPosition(cursor);
        }
        return null;
    }

    private long nanosUntilDue() {
        OptionalLong due = arcade.nextWake();
        return due.isPresent() ? due.getAsLong() - System.nanoTime() : Long.MAX_VALUE;
    }

    /** Makes the event loop look for input and draw. Any thread may call it. */
    void wake() {
        wakeUps.release();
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
                translator.handle(now, new MouseAction(mouse.getActionType(), mouse.getButton(), at));
            }
        } else {
            translator.handle(now, stroke);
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
     * Advances the arcade and draws what has changed, for the host to refresh. Call it after each event or resize, at
     * {@link Arcade#nextWake()}, and when {@link Arcade#onWake} asks.
     *
     * @param now as {@link System#nanoTime()} gives it
     */
    public void draw(long now) {
        TerminalSize size = screen.getTerminalSize();
        TerminalRectangle wanted =
                place != null ? place : new TerminalRectangle(0, 0, size.getColumns(), size.getRows());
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
        EnumSet<SGR> style = EnumSet.noneOf(SGR.class);
        if (pen.bold()) {
            style.add(SGR.BOLD);
        }
        if (pen.reverse()) {
            style.add(SGR.REVERSE);
        }
        TextColor foreground = colour(pen.foreground());
        TextColor background = colour(pen.background());
        // Lanterna has its own idea of widths. Where that differs, try without combining marks, then question marks.
        for (String text : List.of(glyph, glyph.substring(0, glyph.offsetByCodePoints(0, 1)), "?".repeat(width))) {
            TextCharacter[] characters = TextCharacter.fromString(text, foreground, background, style);
            if (characters.length * (characters[0].isDoubleWidth() ? 2 : 1) == width) {
                for (int i = 0; i < characters.length; i++) {
                    screen.setCharacter(area.x + column + i, area.y + row, characters[i]);
                }
                return;
            }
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
