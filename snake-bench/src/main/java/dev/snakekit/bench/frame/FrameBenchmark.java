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

    private static final int ROUNDS = 4;
    private static final int FRAMES = 360;

    /** Frames that are left out while a window opens. */
    private static final int OPENING = 120;

    private FrameBenchmark() {}

    /** Takes {@code swing} or {@code fx}, and prints a table's row for each of two boards. It needs a display. */
    public static void main(String[] arguments) {
        boolean fx = arguments[0].equals("fx");
        if (fx) {
            FxFrames.start();
        }
        for (Lap lap : List.of(new Lap(30, 30, 400), new Lap(151, 61, 5000))) {
            long[] plain = new long[ROUNDS * FRAMES];
            long[] ours = new long[plain.length];
            // They take turns, so that a busy moment slows both. The round before the first is for the compiler.
            for (int round = -1; round < ROUNDS; round++) {
                measure(fx, lap, true, plain, Math.max(0, round));
                measure(fx, lap, false, ours, Math.max(0, round));
            }
            System.out.printf(
                    Locale.ROOT,
                    "| %s, %s | %.2f | %.1f | %.2f | %.1f | %.1f |%n",
                    arguments[0],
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

    private static void measure(boolean fx, Lap lap, boolean baseline, long[] into, int round) {
        int all = OPENING + FRAMES;
        long[] times = fx ? FxFrames.time(lap, baseline, all) : SwingFrames.time(lap, baseline, all);
        System.arraycopy(times, OPENING, into, round * FRAMES, FRAMES);
    }

    private static double mean(long[] nanos) {
        return Arrays.stream(nanos).average().orElseThrow() / 1e6;
    }

    private static double p99(long[] nanos) {
        return Arrays.stream(nanos).sorted().toArray()[nanos.length * 99 / 100] / 1e6;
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
