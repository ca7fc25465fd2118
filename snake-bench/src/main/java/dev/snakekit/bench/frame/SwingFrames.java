package dev.snakekit.bench.frame;

import dev.snakekit.play.scene.Scene;
import dev.snakekit.swing.SnakePanel;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;

/** Times frames in a Swing window, each up to when the display has taken it. */
final class SwingFrames {
    private SwingFrames() {}

    static long[] time(Lap lap, boolean baseline, int frames) {
        CompletableFuture<long[]> result = new CompletableFuture<>();
        EventQueue.invokeLater(() -> {
            JComponent component = baseline ? new Baseline() : new SnakePanel();
            component.setPreferredSize(new Dimension(FrameBenchmark.SIDE, FrameBenchmark.SIDE));
            JFrame window = new JFrame();
            window.setContentPane(component);
            window.pack();
            window.setVisible(true);
            Consumer<Scene> draw =
                    component instanceof Baseline plain ? plain::draw : FrameBenchmark.viewOf(component)::draw;
            long[] times = new long[frames];
            EventQueue.invokeLater(new Runnable() {
                private int frame;

                @Override
                public void run() {
                    Scene scene = lap.next();
                    long start = System.nanoTime();
                    draw.accept(scene);
                    times[frame++] = System.nanoTime() - start;
                    if (frame < frames) {
                        EventQueue.invokeLater(this);
                    } else {
                        window.dispose();
                        result.complete(times);
                    }
                }
            });
        });
        return result.join();
    }

    private static final class Baseline extends JComponent {
        private static final long serialVersionUID = 1L;

        private @Nullable Plain plain;

        void draw(Scene scene) {
            plain = Plain.of(scene);
            setOpaque(true);
            paintImmediately(0, 0, getWidth(), getHeight());
            getToolkit().sync();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            if (plain == null) {
                return;
            }
            Graphics2D g = (Graphics2D) graphics;
            int cell = plain.cell();
            g.setColor(Color.BLACK);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(Color.DARK_GRAY);
            for (int y = 0; y < plain.board().height(); y++) {
                for (int x = y % 2; x < plain.board().width(); x += 2) {
                    g.fillRect(x * cell, y * cell, cell, cell);
                }
            }
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            Path2D spine = new Path2D.Double();
            spine.moveTo(plain.xs()[0], plain.ys()[0]);
            for (int i = 1; i < plain.xs().length; i++) {
                spine.lineTo(plain.xs()[i], plain.ys()[i]);
            }
            g.setColor(Color.GREEN);
            g.setStroke(new BasicStroke(0.77f * cell, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(spine);
            g.setColor(Color.YELLOW);
            g.fill(new Ellipse2D.Double(plain.xs()[0] - cell / 2.0, plain.ys()[0] - cell / 2.0, cell, cell));
            g.setColor(Color.RED);
            g.fillOval(plain.food().x() * cell, plain.food().y() * cell, cell, cell);
            g.drawString(plain.score(), 10, 20);
        }
    }
}
