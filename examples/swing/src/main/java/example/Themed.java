package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.scene.Theme.Part;
import dev.snakekit.swing.SnakePanel;
import java.awt.EventQueue;
import javax.swing.JFrame;

/** The game in a company's colours and font. */
public class Themed {
    static Arcade arcade() {
        Theme acme = Theme.LIGHT
                .with(Part.FLOOR, 0xfff1dc)
                .with(Part.WALL, 0x1d3557)
                .with(Part.SNAKE, 0xf77f00)
                .withFont("Serif")
                .named("acme");
        return Arcade.builder().theme(acme).build();
    }

    public static void main(String[] args) {
        EventQueue.invokeLater(() -> {
            JFrame frame = new JFrame("Themed");
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.add(new SnakePanel(arcade()));
            frame.pack();
            frame.setVisible(true);
        });
    }
}
