package dev.snakekit.bench.frame;

import dev.snakekit.fx.SnakePane;
import dev.snakekit.play.scene.Scene;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.stage.Stage;

/** Times frames in a JavaFX window. JavaFX draws on a thread of its own, so a frame runs from one pulse to the next. */
final class FxFrames {
    private FxFrames() {}

    /** Starts JavaFX with pulses that follow each other as fast as it can draw. */
    static void start() {
        System.setProperty("javafx.animation.fullspeed", "true");
        System.setProperty("prism.vsync", "false");
        Platform.startup(() -> {});
        Platform.setImplicitExit(false);
    }

    static long[] time(Lap lap, boolean baseline, int frames) {
        CompletableFuture<long[]> result = new CompletableFuture<>();
        Platform.runLater(() -> {
            Canvas canvas = new Canvas(FrameBenchmark.SIDE, FrameBenchmark.SIDE);
            Parent root = baseline ? new Group(canvas) : new SnakePane();
            Consumer<Scene> draw = baseline
                    ? scene -> paint(Plain.of(scene), canvas.getGraphicsContext2D())
                    : FrameBenchmark.viewOf(root)::draw;
            Stage window = new Stage();
            window.setScene(new javafx.scene.Scene(root, FrameBenchmark.SIDE, FrameBenchmark.SIDE));
            window.show();
            long[] times = new long[frames];
            new AnimationTimer() {
                private int frame;
                private long start = System.nanoTime();

                @Override
                public void handle(long pulse) {
                    long now = System.nanoTime();
                    times[frame++] = now - start;
                    start = now;
                    draw.accept(lap.next());
                    if (frame == frames) {
                        stop();
                        window.close();
                        result.complete(times);
                    }
                }
            }.start();
        });
        return result.join();
    }

    private static void paint(Plain plain, GraphicsContext g) {
        int cell = plain.cell();
        g.setFill(Color.BLACK);
        g.fillRect(0, 0, FrameBenchmark.SIDE, FrameBenchmark.SIDE);
        g.setFill(Color.DIMGRAY);
        for (int y = 0; y < plain.board().height(); y++) {
            for (int x = y % 2; x < plain.board().width(); x += 2) {
                g.fillRect(x * cell, y * cell, cell, cell);
            }
        }
        g.setStroke(Color.LIME);
        g.setLineWidth(0.77 * cell);
        g.setLineCap(StrokeLineCap.ROUND);
        g.setLineJoin(StrokeLineJoin.ROUND);
        g.strokePolyline(plain.xs(), plain.ys(), plain.xs().length);
        g.setFill(Color.YELLOW);
        g.fillOval(plain.xs()[0] - cell / 2.0, plain.ys()[0] - cell / 2.0, cell, cell);
        g.setFill(Color.RED);
        g.fillOval(plain.food().x() * cell, plain.food().y() * cell, cell, cell);
        g.fillText(plain.score(), 10, 20);
    }
}
