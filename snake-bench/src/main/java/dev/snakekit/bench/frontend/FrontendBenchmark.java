package dev.snakekit.bench.frontend;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Prints each frontend's time to the first frame and its CPU, and the terminal's bytes a tick. */
public final class FrontendBenchmark {
    private static final int STARTS = 5;
    private static final int SETTLE_MILLIS = 3000;
    private static final int MEASURE_MILLIS = 10_000;
    private static final int TICK_MILLIS = 100;

    private FrontendBenchmark() {}

    /** Takes no arguments. It runs {@code ./snake}, so start it in the checkout. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Locale.setDefault(Locale.ROOT);
        System.out.printf("| Frontend | First frame, ms | CPU at rest | CPU in play | Bytes a tick |%n");
        System.out.printf("|---|---|---|---|---|%n");
        for (String frontend : List.of("tui", "swing", "fx")) {
            // The launcher's first two games make the class archive, so starts are timed last.
            Load rest = load(frontend, "");
            Load play = load(frontend, "--demo --seed 1 --speed-up off --speed " + TICK_MILLIS);
            String bytes = frontend.equals("tui") ? "%.0f".formatted(play.bytesPerTick) : "";
            System.out.printf(
                    "| %s | %d | %.1f %% | %.1f %% | %s |%n",
                    frontend, medianStart(frontend), rest.cpuPercent, play.cpuPercent, bytes);
        }
    }

    private record Load(double cpuPercent, double bytesPerTick) {}

    private static Load load(String frontend, String flags) throws IOException, InterruptedException {
        try (GameProcess game = new GameProcess(frontend, flags)) {
            Thread.sleep(SETTLE_MILLIS);
            Duration cpu = game.cpuTime();
            long bytes = game.bytesWritten();
            Thread.sleep(MEASURE_MILLIS);
            return new Load(
                    100.0 * game.cpuTime().minus(cpu).toMillis() / MEASURE_MILLIS,
                    (double) (game.bytesWritten() - bytes) * TICK_MILLIS / MEASURE_MILLIS);
        }
    }

    private static long medianStart(String frontend) throws IOException, InterruptedException {
        long[] millis = new long[STARTS];
        for (int run = 0; run < STARTS; run++) {
            try (GameProcess game = new GameProcess(frontend, "")) {
                millis[run] = game.firstFrame.toMillis();
            }
        }
        Arrays.sort(millis);
        return millis[STARTS / 2];
    }
}
