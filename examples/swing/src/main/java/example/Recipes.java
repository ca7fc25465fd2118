package example;

import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.play.Arcade;
import dev.snakekit.swing.SnakePanel;
import java.awt.EventQueue;
import java.awt.GridLayout;
import java.util.function.Supplier;
import javax.swing.JFrame;

/** A bare board that plays by itself, beside a game against a bot of your own. */
public class Recipes {
    static Arcade loadingScreen() {
        return Arcade.builder().demo(true).statusLine(false).panels(false).build();
    }

    static Arcade duel(Supplier<Bot> myBot) {
        return Arcade.builder()
                .rules(Rules.builder().players(2).build())
                .player(1, "Mine", myBot)
                .build();
    }

    public static void main(String[] args) {
        Bot straightOn = (game, player) -> game.snake(player).heading();
        EventQueue.invokeLater(() -> {
            JFrame frame = new JFrame("Recipes");
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.setLayout(new GridLayout());
            frame.add(new SnakePanel(loadingScreen()));
            frame.add(new SnakePanel(duel(() -> straightOn)));
            frame.setSize(1100, 520);
            frame.setVisible(true);
        });
    }
}
