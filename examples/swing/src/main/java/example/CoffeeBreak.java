package example;

import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.scene.Theme.Part;
import dev.snakekit.swing.SnakePanel;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.util.Map;
import java.util.prefs.Preferences;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;

/** A company's game, with its own colours, texts and buttons, and a best score that it keeps itself. */
public class CoffeeBreak {
    private static final Preferences PREFS = Preferences.userRoot().node("coffee-break");

    public static void main(String[] args) {
        EventQueue.invokeLater(CoffeeBreak::show);
    }

    private static void show() {
        JFrame frame = new JFrame("Coffee break: READY, record " + PREFS.getInt("best", 0));
        Theme latte = Theme.LIGHT.with(Part.BACKGROUND, 0xe8d5b9).with(Part.FLOOR, 0xfff4e0);
        Arcade arcade = Arcade.builder()
                .rules(Rules.builder().foodCount(30).build())
                .theme(latte.with(Part.SNAKE, 0x6f4e37).with(Part.ACCENT, 0x9c4a1a))
                .texts(Map.of("common.title", "Coffee break", "status.score", "Beans", "end.title", "Back to work"))
                .menu(false)
                .bestScore(PREFS.getInt("best", 0))
                .onGameOver(CoffeeBreak::keepBest)
                .onPhase(phase -> frame.setTitle("Coffee break: " + phase + ", record " + PREFS.getInt("best", 0)))
                .build();
        JPanel buttons = new JPanel(new GridLayout());
        addButton(buttons, "Brew", arcade::start);
        addButton(buttons, "Hold on", arcade::pause);
        addButton(buttons, "Fresh cup", arcade::restart);
        frame.add(buttons, "North");
        frame.add(new SnakePanel(arcade));
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.pack();
        frame.setVisible(true);
    }

    private static void keepBest(Replay game) {
        if (game.score(0) > PREFS.getInt("best", 0) && !game.notes().containsKey("autopilot")) {
            PREFS.putInt("best", game.score(0));
        }
    }

    private static void addButton(JPanel row, String text, Runnable action) {
        JButton button = new JButton(text);
        button.addActionListener(click -> action.run());
        row.add(button);
    }
}
