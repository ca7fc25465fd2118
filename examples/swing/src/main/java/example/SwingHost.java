package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.swing.SnakePanel;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A window of your own, with a game in it. */
public class SwingHost {
    static JPanel content() {
        JPanel host = new JPanel(new BorderLayout());
        JLabel label = new JLabel("Take a break");
        host.add(label, BorderLayout.NORTH);

        Arcade arcade = Arcade.builder()
                .onScore(score -> label.setText("Score " + score))
                .build();
        host.add(new SnakePanel(arcade), BorderLayout.CENTER);
        return host;
    }

    public static void main(String[] args) {
        EventQueue.invokeLater(() -> {
            JFrame frame = new JFrame("My application");
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.add(content());
            frame.pack();
            frame.setVisible(true);
        });
    }
}
