package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.swing.SnakePanel;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A game that is worked by buttons of your own. */
public class Controls {
    final JLabel label = new JLabel("READY");
    final JButton start = new JButton("Start");
    final JButton pause = new JButton("Pause");
    final JButton restart = new JButton("Restart");
    final JPanel content = new JPanel(new BorderLayout());

    Controls() {
        Arcade arcade = Arcade.builder()
                .menu(false)
                .onPhase(phase -> label.setText(phase.name()))
                .build();
        start.addActionListener(click -> arcade.start());
        pause.addActionListener(click -> arcade.pause());
        restart.addActionListener(click -> arcade.restart());

        JPanel bar = new JPanel();
        bar.add(start);
        bar.add(pause);
        bar.add(restart);
        content.add(label, BorderLayout.SOUTH);
        content.add(bar, BorderLayout.NORTH);
        content.add(new SnakePanel(arcade), BorderLayout.CENTER);
    }

    public static void main(String[] args) {
        EventQueue.invokeLater(() -> {
            JFrame frame = new JFrame("Controls");
            frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
            frame.add(new Controls().content);
            frame.pack();
            frame.setVisible(true);
        });
    }
}
