package example;

import dev.snakekit.core.Board;
import dev.snakekit.core.Rules;
import dev.snakekit.play.Arcade;
import dev.snakekit.swing.SnakePanel;
import java.awt.EventQueue;
import javax.swing.JFrame;

/** A window that plays rules of your own. */
public class SnakeWindow {
    public static void main(String[] args) {
        EventQueue.invokeLater(SnakeWindow::open);
    }

    private static void open() {
        Rules rules = Rules.builder().board(Board.wrapping(24, 18)).foodCount(3).build();
        JFrame frame = new JFrame("Snake");
        Arcade arcade = Arcade.builder()
                .rules(rules)
                .onScore(score -> frame.setTitle("Snake: " + score))
                .build();
        frame.add(new SnakePanel(arcade));
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.pack();
        frame.setVisible(true);
    }
}
