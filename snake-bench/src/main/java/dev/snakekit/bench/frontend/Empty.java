package dev.snakekit.bench.frontend;

import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.terminal.DefaultTerminalFactory;
import java.awt.Color;
import java.awt.Graphics;
import java.io.IOException;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The least that each toolkit can do: show a word, in a window on green, and wait. */
final class Empty {
    private static final int WIDTH = 800;
    private static final int HEIGHT = 700;

    private Empty() {}

    /** Takes the name of a frontend. */
    public static void main(String[] args) throws IOException {
        switch (args[0]) {
            case "swing" -> SwingUtilities.invokeLater(new InSwing());
            case "fx" -> InFx.start();
            default -> InLanterna.start();
        }
    }

    private static final class InSwing implements Runnable {
        @Override
        public void run() {
            JFrame frame = new JFrame("Snake");
            frame.add(new JPanel() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    graphics.setColor(Color.GREEN);
                    graphics.fillRect(0, 0, getWidth(), getHeight());
                    graphics.setColor(Color.BLACK);
                    graphics.drawString("Score", 20, 20);
                }
            });
            frame.setSize(WIDTH, HEIGHT);
            frame.setVisible(true);
        }
    }

    private static final class InFx implements Runnable {
        static void start() {
            Platform.startup(new InFx());
        }

        @Override
        public void run() {
            Canvas canvas = new Canvas(WIDTH, HEIGHT);
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.setFill(Paint.valueOf("#00ff00"));
            graphics.fillRect(0, 0, WIDTH, HEIGHT);
            graphics.setFill(Paint.valueOf("#000000"));
            graphics.fillText("Score", 20, 20);
            Stage stage = new Stage();
            stage.setTitle("Snake");
            stage.setScene(new Scene(new Group(canvas)));
            stage.show();
        }
    }

    private static final class InLanterna {
        static void start() throws IOException {
            try (Screen screen =
                    new DefaultTerminalFactory().setForceTextTerminal(true).createScreen()) {
                screen.startScreen();
                screen.newTextGraphics().putString(0, 0, "Score");
                screen.refresh();
                screen.readInput();
            }
        }
    }
}
