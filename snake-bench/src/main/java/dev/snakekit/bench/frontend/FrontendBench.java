package dev.snakekit.bench.frontend;

import java.util.List;
import java.util.Locale;

/** Prints a table for each measure that it is asked for. It runs {@code ./snake}, so start it in the checkout. */
public final class FrontendBench {
    private static final List<String> ALL = List.of("start", "frame", "idle", "bytes", "pace", "memory", "soak");

    private FrontendBench() {}

    /** Takes the names of measures; all of them by default. */
    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.ROOT);
        if (!ALL.containsAll(List.of(args))) {
            throw new IllegalArgumentException("the measures are " + String.join(", ", ALL));
        }
        for (String measure : args.length == 0 ? ALL : List.of(args)) {
            switch (measure) {
                case "start" -> Footprint.start();
                case "frame" -> Ticks.frames();
                case "idle" -> Footprint.idle();
                case "bytes" -> Ticks.bytes();
                case "pace" -> Ticks.pace();
                case "memory" -> Footprint.memory();
                default -> Footprint.soak();
            }
        }
    }
}
