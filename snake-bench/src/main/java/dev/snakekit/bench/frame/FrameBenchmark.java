package dev.snakekit.bench.frame;

import dev.snakekit.play.pixel.PixelView;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;

/** Prints the time of a frame in a real window, beside repainting everything with the toolkit's own shapes. */
public final class FrameBenchmark {
    static final int SIDE = 900;

    private static final int WARM_UP = 300;
    private static final int FRAMES = 600;

    private FrameBenchmark() {}

    /** Takes the toolkits to measure, {@code swing} and {@code fx}; both by default. It needs a display. */
    public static void main(String[] arguments) {
        List<String> toolkits = arguments.length == 0 ? List.of("swing", "fx") : List.of(arguments);
        System.out.println("| Toolkit | Board | Mean | p99 | Repainting everything | p99 | Times as fast |");
        System.out.println("|---|---|---|---|---|---|---|");
        for (String toolkit : toolkits) {
            boolean fx = toolkit.equals("fx");
            if (fx) {
                FxFrames.start();
            }
            for (Lap lap : List.of(new Lap(30, 30, 400), new Lap(151, 61, 5000))) {
                long[] plain = measure(fx, lap, true, WARM_UP, FRAMES);
                // Our frames are short, so as many as the baseline's would leave the compiler no time to finish.
                long[] ours = measure(fx, lap, false, 5 * WARM_UP, 3 * FRAMES);
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %.2f ms | %.1f ms | %.2f ms | %.1f ms | %.1f |%n",
                        fx ? "JavaFX" : "Swing",
                        lap,
                        mean(ours),
                        p99(ours),
                        mean(plain),
                        p99(plain),
                        mean(plain) / mean(ours));
            }
            if (fx) {
                Platform.exit();
            }
        }
    }

    private static long[] measure(boolean fx, Lap lap, boolean baseline, int warmUp, int frames) {
        int all = warmUp + frames;
        long[] times = fx ? FxFrames.time(lap, baseline, all) : SwingFrames.time(lap, baseline, all);
        return Arrays.stream(times, warmUp, all).sorted().toArray();
    }

    private static double mean(long[] nanos) {
        return Arrays.stream(nanos).average().orElseThrow() / 1e6;
    }

    private static double p99(long[] sorted) {
        return sorted[sorted.length * 99 / 100] / 1e6;
    }

    /** The view inside a real component, which is no part of its interface. */
    static PixelView viewOf(Object component) {
        try {
            Field field = component.getClass().getDeclaredField("view");
            field.setAccessible(true);
            return (PixelView) field.get(component);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("the component has no view", missing);
        }
    }
}
