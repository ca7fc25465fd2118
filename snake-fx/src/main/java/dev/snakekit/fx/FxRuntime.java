package dev.snakekit.fx;

import dev.snakekit.play.Frontend.Unavailable;
import java.io.OutputStream;
import java.io.PrintStream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX, which can be done once in a process. */
final class FxRuntime {
    private static final String ADVICE = " Run it on a desktop, or play in the terminal with --ui tui.";

    /** Why JavaFX failed to start. It would not say so again, but leave its tasks waiting for ever. */
    private static @Nullable String spent;

    private FxRuntime() {}

    /** Returns whether this call started it, rather than the program around the game. */
    static synchronized boolean start() throws Unavailable {
        if (spent != null) {
            throw new Unavailable(spent);
        }
        if (lacksDisplay()) {
            throw new Unavailable("There is no display for a window." + ADVICE);
        }
        // JavaFX prints a warning when it is on the class path, and stack traces when its libraries do not load.
        PrintStream errors = System.err;
        Gate gate = new Gate(errors);
        System.setErr(new PrintStream(gate, true));
        try {
            Platform.startup(() -> {});
            Platform.setImplicitExit(false);
            return true;
        } catch (IllegalStateException notNew) {
            if (String.valueOf(notNew.getMessage()).contains("Platform.exit")) {
                throw new Unavailable("JavaFX has stopped, and cannot start twice in one program.");
            }
            return false;
        } catch (RuntimeException | LinkageError failure) {
            spent = String.valueOf(failure.getMessage()).contains("DISPLAY")
                    ? "The display cannot be opened." + ADVICE
                    : "JavaFX cannot load its libraries here (on Linux they need GTK 3). Use --ui swing.";
            throw new Unavailable(spent);
        } finally {
            gate.open = true;
            System.setErr(errors);
        }
    }

    /** JavaFX takes a second to find this out. */
    private static boolean lacksDisplay() {
        return System.getProperty("os.name").equals("Linux")
                && System.getProperty("glass.platform") == null
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }

    /** Drops what is written until it opens. It must then pass things on, as a logger made meanwhile keeps it. */
    private static final class Gate extends OutputStream {
        private final PrintStream target;
        private volatile boolean open;

        Gate(PrintStream target) {
            this.target = target;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) {
            if (open) {
                target.write(bytes, from, count);
            }
        }
    }
}
