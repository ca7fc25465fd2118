package dev.snakekit.tui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend.Unavailable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.OSUtils;
import org.jline.utils.ShutdownHooks;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** The process's terminal as a Lanterna terminal. JLine gives it raw mode, its size and signals, and restores it. */
final class JLineTerminal extends ANSITerminal {
    static final KeyStroke SUSPEND = new KeyStroke('z', true, false);

    /** Stands for SIGCONT: the job was stopped from outside, and a shell may have reset the terminal meanwhile. */
    private static final KeyStroke CONTINUED = new KeyStroke('\0', true, true);

    /** Modes that Lanterna lacks: no line wrap, focus reports, mouse reports for any width, and marked pastes. */
    private static final String MODES_ON = "\033[?7l\033[?1004h\033[?1003h\033[?1006h\033[?2004h";

    private static final String MODES_OFF = "\033[?2004l\033[?1006l\033[?1003l\033[?1004l\033[?7h";

    private final Terminal device;
    private final Queue<KeyStroke> strokes = new ConcurrentLinkedQueue<>();

    private JLineTerminal(Terminal device) {
        super(InputStream.nullInputStream(), new BufferedOutputStream(device.output()), UTF_8);
        this.device = device;
    }

    /** Takes the terminal, plays, and gives it back. Returns the stroke that broke off play, if one did. */
    static @Nullable KeyStroke play(Arcade arcade) throws IOException, Unavailable {
        try (Terminal device = open()) {
            device.enterRawMode();
            return new JLineTerminal(device).show(arcade);
        }
    }

    private static Terminal open() throws IOException, Unavailable {
        if (Terminal.TYPE_DUMB.equals(System.getenv("TERM"))) {
            throw new Unavailable("There is no terminal to play in: TERM=dumb says that this one cannot draw.");
        }
        try {
            return TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .dumb(false)
                    .ffm(false)
                    // Lanterna writes xterm's codes whatever TERM says, and JLine warns of a TERM that it does not
                    // know.
                    .type("xterm")
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .graphemeCluster(false)
                    // JLine would take SIGINT from the JVM, which then would not run the hooks that save the game.
                    .nativeSignals(false)
                    .build();
        } catch (IllegalStateException e) {
            throw new Unavailable(
                    "There is no terminal to play in: run snake in one, with its input and output not redirected.");
        }
    }

    private @Nullable KeyStroke show(Arcade arcade) throws IOException {
        TerminalScreen screen = new TerminalScreen(this);
        SnakeScreen game = new SnakeScreen(screen, arcade);
        Runnable resized = () -> send(SnakeScreen.REDRAW, game);
        Object onResize = Signals.register("WINCH", resized);
        Object onContinue = Signals.register("CONT", () -> send(CONTINUED, game));
        if (OSUtils.IS_WINDOWS) {
            // Its console has no signals or escape codes for these, so JLine makes them from console events.
            device.handle(Terminal.Signal.WINCH, signal -> resized.run());
            device.trackMouse(Terminal.MouseTracking.Any);
            device.trackFocus(true);
        }
        ShutdownHooks.Task restore = ShutdownHooks.add(() -> screen.stopScreen(false));
        Thread keys = new Thread(new KeyReader(device.reader(), strokes::add, game::wake), "snake-terminal-keys");
        keys.setDaemon(true);
        TerminalClipboard clipboard = new TerminalClipboard(device.writer());
        arcade.setClipboard(clipboard);
        try {
            screen.startScreen();
            keys.start();
            return game.play(Long.MAX_VALUE, stroke -> stroke.equals(SUSPEND) || stroke.equals(CONTINUED));
        } finally {
            keys.interrupt();
            arcade.setClipboard(null);
            Signals.unregister("WINCH", onResize);
            Signals.unregister("CONT", onContinue);
            try {
                screen.stopScreen(false);
                clipboard.printCopied();
            } finally {
                ShutdownHooks.remove(restore);
            }
        }
    }

    private void send(KeyStroke stroke, SnakeScreen game) {
        strokes.add(stroke);
        game.wake();
    }

    @Override
    public @Nullable KeyStroke pollInput() throws IOException {
        KeyStroke stroke = strokes.poll();
        if (SnakeScreen.REDRAW.equals(stroke)) {
            // Tells the screen if the size has changed.
            getTerminalSize();
        }
        return stroke;
    }

    /** A serial line or a bare container reports a size of zero. */
    @Override
    protected TerminalSize findTerminalSize() {
        Size size = device.getSize();
        return new TerminalSize(
                size.getColumns() > 0 ? size.getColumns() : 80, size.getRows() > 0 ? size.getRows() : 24);
    }

    /** Lanterna encodes each {@code char} alone, which breaks surrogate pairs. */
    @Override
    public void putString(String text) throws IOException {
        writeToTerminal(text.getBytes(UTF_8));
    }

    @Override
    public void enterPrivateMode() throws IOException {
        putString(MODES_ON);
        super.enterPrivateMode();
    }

    /** Clears first, as GNU screen and the Linux console have no second screen to switch back from. */
    @Override
    public void exitPrivateMode() throws IOException {
        resetColorAndSGR();
        clearScreen();
        setCursorPosition(0, 0);
        putString(MODES_OFF);
        super.exitPrivateMode();
    }
}
