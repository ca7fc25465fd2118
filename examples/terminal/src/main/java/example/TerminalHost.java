package example;

import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.terminal.DefaultTerminalFactory;
import dev.snakekit.play.Arcade;
import dev.snakekit.tui.SnakeScreen;
import java.io.IOException;

/** A Lanterna screen of your own, lent to a game until the player quits. */
public class TerminalHost {
    static void takeABreak(Screen screen) throws IOException {
        try (Arcade arcade = Arcade.builder().canQuit(true).build()) {
            new SnakeScreen(screen, arcade).play();
        }
    }

    public static void main(String[] args) throws IOException {
        try (Screen screen = new DefaultTerminalFactory().createScreen()) {
            screen.startScreen();
            takeABreak(screen);
        }
    }
}
