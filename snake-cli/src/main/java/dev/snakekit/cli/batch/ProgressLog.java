package dev.snakekit.cli.batch;

import dev.snakekit.cli.common.Failure;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Locale;

/** Everything a run says on standard error: remarks on games and, on a terminal, a line that shows how far it is. */
final class ProgressLog implements AutoCloseable {
    /** Without a limit, a bot that fails in each of a million games would print a million lines. */
    private static final int MOST_REMARKS = 20;

    private final PrintWriter err;
    private final long games;
    private final boolean terminal;
    private final long start = System.nanoTime();
    private long played;
    private long remarks;
    private int shown;

    ProgressLog(PrintWriter err, long games, boolean terminal) {
        this.err = err;
        this.games = games;
        this.terminal = terminal;
    }

    /** Java can tell this only of standard input and output together, so a shell is asked where there is one. */
    @SuppressWarnings("SystemConsoleNull") // On Windows with JDK 22 to 24 alone, a log would get the line too.
    static boolean standardErrorIsTerminal() {
        try {
            return new ProcessBuilder("/bin/sh", "-c", "test -t 2")
                            .redirectError(Redirect.INHERIT)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException noShell) {
            return System.console() != null;
        }
    }

    /** Counts a game and prints its remarks. Call {@link #hide} first, or one joins the progress line. */
    void count(List<String> lines) {
        played++;
        if (!lines.isEmpty() && ++remarks <= MOST_REMARKS) {
            lines.forEach(line -> err.println("snake: " + Failure.plain(line)));
        }
    }

    void show() {
        if (terminal) {
            long seconds = (System.nanoTime() - start) / 1_000_000_000;
            String line = String.format(Locale.ROOT, "%,d of %,d games, %d s", played, games, seconds);
            shown = line.length();
            err.print(line);
        }
        err.flush();
    }

    void hide() {
        if (shown > 0) {
            err.print("\r" + " ".repeat(shown) + "\r");
            err.flush();
            shown = 0;
        }
    }

    @Override
    public void close() {
        hide();
        if (remarks > MOST_REMARKS) {
            err.println("snake: and " + (remarks - MOST_REMARKS) + " more such games");
        }
        err.flush();
    }
}
