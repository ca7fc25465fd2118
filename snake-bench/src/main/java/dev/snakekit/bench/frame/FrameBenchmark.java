package dev.snakekit.bench.frame;

import dev.snakekit.core.Board;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.pixel.Painter;
import dev.snakekit.play.pixel.Picture;
import dev.snakekit.play.pixel.PixelView;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;

/** Prints how long a view takes to make a frame of a demo, before a toolkit copies it. It needs no display. */
public final class FrameBenchmark implements Painter {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int FRAMES = 3600;

    private long now;

    private FrameBenchmark() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) {
        System.out.printf("%n| Frame, ms | Mean | p99 |%n|---|---|---|%n");
        new FrameBenchmark().measure(30, 30, 400);
        new FrameBenchmark().measure(150, 60, 2000);
    }

    private void measure(int width, int height, int length) {
        Rules rules = Preset.CLASSIC.rules().toBuilder()
                .board(Board.walled(width, height))
                .speed(SpeedPolicy.constant(TICK))
                .build();
        Arcade arcade = Arcade.builder().rules(rules).seed(1).demo(true).build();
        while (arcade.scene().field().snakes().get(0).body().size() < length) {
            for (int tick = 0; tick < 100; tick++) {
                now += TICK.toNanos();
                arcade.advance(now);
            }
        }
        PixelView view = new PixelView(arcade, this, () -> now);
        view.resize(900, 900, 1);
        view.setShowing(true);
        double[] millis = new double[FRAMES];
        // The first round only warms the compiler up.
        for (int frame = 0; frame < 2 * FRAMES; frame++) {
            now += 1_000_000_000 / 60;
            long start = System.nanoTime();
            view.frame();
            millis[frame % FRAMES] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        double mean = Arrays.stream(millis).average().orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "| %dx%d, from %d segments | %.2f | %.1f |%n",
                width,
                height,
                length,
                mean,
                millis[FRAMES * 99 / 100]);
    }

    @Override
    public double textWidth(String text, double size, boolean bold) {
        return 0.6 * size * text.length();
    }

    @Override
    public void show(Picture picture) {}

    @Override
    public void animate(boolean on) {}

    @Override
    public void later(Runnable task) {}
}
