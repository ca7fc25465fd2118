package dev.snakekit.tui;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.DefaultTerminalFactory;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.text.Display;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Plays in the process's terminal, and leaves it as it was found however the program ends. On Windows, whose console
 * Lanterna cannot drive, it opens Lanterna's emulator window. One may run at a time, on any thread.
 */
public final class TerminalFrontend implements Frontend {
    /** Touches no terminal. */
    public TerminalFrontend() {}

    @Override
    public String name() {
        return "tui";
    }

    @Override
    public void run(Arcade arcade) throws Unavailable {
        try {
            if (System.getProperty("os.name").startsWith("Windows")) {
                Emulator.play(arcade);
            } else {
                try (Tty tty = Tty.open()) {
                    new TtySession(tty, arcade, Display.of(System.getenv())).play();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A class of its own, so that a real terminal never waits for these to load. */
    static final class Emulator {
        private Emulator() {}

        static void play(Arcade arcade) throws IOException, Unavailable {
            if (Boolean.getBoolean("java.awt.headless")) {
                throw new Unavailable("On Windows the terminal game needs a window: run it on a desktop.");
            }
            DefaultTerminalFactory factory = new DefaultTerminalFactory()
                    .setTerminalEmulatorTitle("Snake")
                    .setInitialTerminalSize(new TerminalSize(80, 24));
            try (var terminal = factory.createTerminalEmulator();
                    Screen screen = new TerminalScreen(terminal)) {
                screen.startScreen();
                new SnakeScreen(screen, arcade, new Display(Display.Colours.TRUE, true)).play();
            }
        }
    }
}
