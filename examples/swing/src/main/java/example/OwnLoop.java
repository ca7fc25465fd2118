package example;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Preset;
import dev.snakekit.play.loop.Pacer;
import dev.snakekit.play.loop.TurnQueue;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.Timer;

/** Snake in a game loop of your own, with your own drawing. Swing stands in for any engine. */
public class OwnLoop extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int CELL = 24;

    final Game game = Game.start(Preset.CLASSIC.rules(), 42L);
    final TurnQueue turns = new TurnQueue(game, 0);
    final Pacer pacer = new Pacer(game.interval());
    private long lastFrame = System.nanoTime();

    void onKey(Direction direction) {
        turns.offer(direction);
    }

    void onFrame(long elapsedNanos) {
        pacer.pass(elapsedNanos);
        while (!game.isOver() && pacer.isDue(turns.isAboutToCrash())) {
            game.step(turns.take());
            pacer.ticked(game.interval());
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        fill(graphics, game.food(), Color.RED);
        fill(graphics, game.snake().body(), game.isOver() ? Color.GRAY : Color.BLUE);
    }

    private static void fill(Graphics graphics, List<Cell> cells, Color colour) {
        graphics.setColor(colour);
        cells.forEach(cell -> graphics.fillRect(cell.x() * CELL, cell.y() * CELL, CELL - 1, CELL - 1));
    }

    private void open() {
        for (Direction way : Direction.values()) {
            registerKeyboardAction(key -> onKey(way), KeyStroke.getKeyStroke(way.name()), WHEN_IN_FOCUSED_WINDOW);
        }
        setPreferredSize(new Dimension(20 * CELL, 16 * CELL));
        JFrame frame = new JFrame("Own loop");
        frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        frame.add(this);
        frame.pack();
        frame.setVisible(true);
        new Timer(16, event -> nextFrame(System.nanoTime())).start();
    }

    private void nextFrame(long now) {
        onFrame(now - lastFrame);
        lastFrame = now;
    }

    public static void main(String[] args) {
        EventQueue.invokeLater(() -> new OwnLoop().open());
    }
}
