package dev.snakekit.swing;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.pixel.Ending;
import dev.snakekit.play.pixel.PixelView;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;

/** Plays in a Swing window of its own. Run it on any thread but the event dispatch thread. */
public final class SwingFrontend implements Frontend {
    /** Loads nothing of Swing. */
    public SwingFrontend() {}

    @Override
    public String name() {
        return "swing";
    }

    @Override
    public void run(Arcade arcade) throws Unavailable {
        PixelView.rehearse(arcade);
        requireDisplay();
        Ending ending = new Ending();
        EventQueue.invokeLater(() -> ending.guard(() -> new SwingWindow(arcade, ending).open()));
        ending.guard(SwingPainter::loadFonts);
        ending.await();
    }

    private static void requireDisplay() throws Unavailable {
        String advice = " Run it on a desktop, or play in the terminal with --ui tui.";
        try {
            if (GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance()) {
                throw new Unavailable("There is no display for a window." + advice);
            }
        } catch (AWTError error) {
            throw new Unavailable("The display cannot be opened." + advice);
        } catch (LinkageError error) {
            throw new Unavailable("This Java lacks the libraries for windows. Install a full one, or use --ui tui.");
        }
    }
}
