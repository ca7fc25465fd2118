package dev.snakekit.tui;

import com.googlecode.lanterna.input.KeyStroke;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.input.Input;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/**
 * Plays in the process's terminal, and leaves it as it was found however the program ends. It needs JLine. One may run
 * at a time, on any thread.
 */
public final class TerminalFrontend implements Frontend {
    /** Java cannot stop its own job, so a shell does. After {@code bg} it waits for {@code fg}, which ps marks "+". */
    private static final String SUSPEND = "kill -TSTP 0; while ps -o stat= -p $$ | grep -qv +; do sleep 1; done";

    /** JLine's reader outlives its terminal by one poll, in which it would swallow a key meant for the next one. */
    private static final long LAST_POLL_MILLIS = 250;

    /** Touches no terminal. */
    public TerminalFrontend() {}

    @Override
    public String name() {
        return "tui";
    }

    @Override
    public void run(Arcade arcade) throws Unavailable {
        try {
            while (!arcade.isFinished() && !Thread.currentThread().isInterrupted()) {
                KeyStroke last = JLineTerminal.play(arcade);
                arcade.input(System.nanoTime(), Input.Signal.FOCUS_LOST);
                if (!arcade.isFinished()) {
                    Thread.sleep(LAST_POLL_MILLIS);
                }
                if (JLineTerminal.SUSPEND.equals(last) && !suspend()) {
                    arcade.close();
                }
            }
        } catch (IOException terminalClosed) {
            arcade.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns true once the job is in the foreground again, or false if it was killed while stopped. */
    private static boolean suspend() throws IOException, InterruptedException {
        if (System.getProperty("os.name").startsWith("Windows")) {
            return true;
        }
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", SUSPEND).redirectError(Redirect.DISCARD);
        return shell.start().waitFor() == 0;
    }
}
