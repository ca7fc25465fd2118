package dev.snakekit.tui;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.TerminalSize;
import dev.snakekit.play.Frontend.Unavailable;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.Channels;
import java.util.Optional;

/**
 * The process's terminal, taken over and given back. Lanterna's own starts six programs to do this, asks for the size
 * with a wait of up to five seconds, and forgets the user's interrupt key. Thread-safe.
 */
final class Tty implements Closeable {
    private static final String DEVICE = "/dev/tty";

    /** Keys arrive at once and unechoed. Ctrl-C and Ctrl-Z are keys too, and a stray Ctrl-S freezes nothing. */
    private static final String RAW = "stty -icanon -echo -isig -iexten -ixon icrnl min 1 time 0";

    /** The other screen, no cursor, no wrapping, and reports of the focus and of all that the mouse does. */
    private static final String ENTER = "\033[?1049h\033[?25l\033[?7l\033[?1004h\033[?1003h\033[?1006h";

    private static final String LEAVE = "\033[?1006l\033[?1003l\033[?1004l\033[m\033[?7h\033[?25h\033[?1049l";

    /** The mark parts a script's answer from any warning of the shell's, such as of a locale that is not installed. */
    private static final String PROLOGUE = "PATH=/bin:/usr/bin:$PATH; echo @ >&2; ";

    private final FileInputStream in;
    private final FileOutputStream out;
    private final String settings;
    private final Thread hook = new Thread("snake-terminal-restore") {
        @Override
        public void run() {
            release();
        }
    };
    private TerminalSize size;
    private boolean held;
    private boolean closed;

    private Tty(FileInputStream in, FileOutputStream out, String settings, TerminalSize size) {
        this.in = in;
        this.out = out;
        this.settings = settings;
        this.size = size;
    }

    static Tty open() throws IOException, Unavailable {
        Optional<String> found = "dumb".equals(System.getenv("TERM"))
                ? Optional.empty()
                : shell("test -t 1 && : <" + DEVICE + " && stty -g >&2 && stty size >&2");
        if (found.isEmpty()) {
            throw new Unavailable(
                    "There is no terminal to play in: run snake in one, with its input and output not redirected.");
        }
        String[] lines = found.get().split("\n", 2);
        Tty tty = new Tty(new FileInputStream(DEVICE), new FileOutputStream(DEVICE), lines[0], parseSize(lines[1]));
        Runtime.getRuntime().addShutdownHook(tty.hook);
        tty.take();
        return tty;
    }

    /** Runs a script on this terminal, and returns what it wrote to standard error if it succeeded. */
    private static Optional<String> shell(String script) throws IOException {
        Process process = new ProcessBuilder("/bin/sh", "-c", PROLOGUE.concat(script))
                .redirectInput(Redirect.INHERIT)
                .redirectOutput(Redirect.INHERIT)
                .start();
        try (InputStream report = process.getErrorStream()) {
            String text = new String(report.readAllBytes(), UTF_8);
            return process.waitFor() == 0
                    ? Optional.of(text.substring(text.lastIndexOf('@') + 1).strip())
                    : Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** A serial line or a bare container reports no size at all. */
    private static TerminalSize parseSize(String rowsAndColumns) {
        String[] numbers = rowsAndColumns.split(" ", 2);
        return rowsAndColumns.equals("0 0")
                ? new TerminalSize(80, 24)
                : new TerminalSize(Integer.parseInt(numbers[1]), Integer.parseInt(numbers[0]));
    }

    /** The size when last {@linkplain #measure measured}. */
    synchronized TerminalSize size() {
        return size;
    }

    /** Asks for the size again, and returns whether it has changed. */
    synchronized boolean measure() throws IOException {
        TerminalSize before = size;
        size = shell("stty size >&2").map(Tty::parseSize).orElse(size);
        return !size.equals(before);
    }

    /** What the user types. An interrupt ends a read that is waiting, which would otherwise steal a key. */
    InputStream keys() {
        return new FilterInputStream(Channels.newInputStream(in.getChannel())) {
            @Override
            public int available() throws IOException {
                return Tty.this.in.available();
            }
        };
    }

    /** Writes, unless the terminal has been given back. */
    synchronized void write(String text) throws IOException {
        if (held) {
            out.write(text.getBytes(UTF_8));
        }
    }

    /** Sets the modes that the game needs, at the start or after something else has had the terminal. */
    synchronized void take() throws IOException {
        if (!closed) {
            held = true;
            shell(RAW);
            write(ENTER);
        }
    }

    /**
     * Does what Ctrl-Z does. Returns true once the job is in the foreground again, or false if it is being killed, when
     * touching the terminal would only stop it again.
     */
    boolean suspend() throws IOException {
        restore();
        // In the background, stty stops the job again.
        return shell("kill -TSTP 0; stty ".concat(settings)).isPresent();
    }

    private synchronized void restore() throws IOException {
        if (held) {
            write(LEAVE);
            held = false;
            shell("stty ".concat(settings));
        }
    }

    private synchronized void release() {
        closed = true;
        try (in;
                out) {
            restore();
        } catch (IOException gone) {
            // A terminal that has been closed needs no restoring.
        } finally {
            held = false;
        }
    }

    @Override
    public void close() {
        release();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and has nothing left to do.
        }
    }
}
