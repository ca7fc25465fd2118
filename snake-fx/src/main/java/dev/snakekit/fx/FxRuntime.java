package dev.snakekit.fx;

import dev.snakekit.play.Frontend.Unavailable;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX, which can be done once in a process. */
final class FxRuntime {
    private static final String ADVICE = " Run it on a desktop, or play in the terminal with --ui tui.";

    /** Why JavaFX failed to start. A second attempt would not fail, but hang. */
    private static @Nullable String refusal;

    private FxRuntime() {}

    /** Returns whether this call started it, rather than the program around the game. */
    static synchronized boolean start() throws Unavailable {
        if (refusal != null) {
            throw new Unavailable(refusal);
        }
        if (lacksDisplay()) {
            throw new Unavailable("There is no display for a window." + ADVICE);
        }
        // JavaFX logs a warning when it is on the class path, which is no concern of a player's.
        Logger log = Logger.getLogger("javafx");
        Level usual = log.getLevel();
        log.setLevel(Level.SEVERE);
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
            refusal = String.valueOf(failure.getMessage()).contains("DISPLAY")
                    ? "The display cannot be opened." + ADVICE
                    : "JavaFX cannot load its libraries here (on Linux they need GTK 3). Use --ui swing.";
            throw new Unavailable(refusal);
        } finally {
            log.setLevel(usual);
        }
    }

    /** Checked here, as JavaFX takes a second to report it. */
    private static boolean lacksDisplay() {
        return System.getProperty("os.name").equals("Linux")
                && System.getProperty("glass.platform") == null
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
    }
}
