package dev.snakekit.bench.frontend;

import dev.snakekit.bench.frame.FrameBenchmark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;

/** What a game in motion does on each tick or frame: the time to draw, the bytes written and the pace. */
final class Ticks {
    /** Ticks that are left out while the first frame is drawn and the code is compiled. */
    private static final int WARM_UP = 25;

    /**
     * One tick of a {@link Probe}.
     *
     * @param began its time in milliseconds
     * @param millis from then until the last of its bytes had been read
     */
    private record Tick(double began, double millis, int bytes) {}

    private Ticks() {}

    static void frames() throws IOException, InterruptedException {
        Table.heading("Frame, ms", "Mean", "p99", "Repainting everything", "p99", "Times as fast");
        for (String frontend : List.of("swing", "fx")) {
            try (Subject subject = new Subject(frontend, Commands.tuned(FrameBenchmark.class, frontend))) {
                subject.await(
                        () -> subject.output().chars().filter(c -> c == '\n').count() == 2, 1000);
                System.out.print(subject.output());
            }
        }
        terminalFrames("", 30, 30, 400);
        terminalFrames("sh -c 'stty rows 66 cols 304; exec \"$@\"' sh ", 151, 61, 5000);
    }

    private static void terminalFrames(String prefix, int width, int height, int length)
            throws IOException, InterruptedException {
        double[] times = ticks("tui", prefix, width + " " + height + " " + length, 400).stream()
                .mapToDouble(Tick::millis)
                .toArray();
        System.out.printf(
                "| tui, %dx%d, %d segments | %.2f | %.1f | | | |%n",
                width, height, length, Table.mean(times), Table.percentile(times, 99));
    }

    static void bytes() throws IOException, InterruptedException, ExecutionException {
        Table.heading("Terminal bytes a tick", "Median", "Mean", "Most");
        List<Callable<String>> rows = new ArrayList<>();
        for (int length : List.of(3, 100, 250)) {
            rows.add(() -> bytes("20x16, true colour", "", "20 16", length));
        }
        rows.add(() -> bytes("20x16, 16 colours", "COLORTERM= TERM=xterm ", "20 16", 100));
        rows.add(() -> bytes("20x16, ASCII, no colour", "NO_COLOR=1 LC_ALL=C ", "20 16", 100));
        for (int length : List.of(3, 700)) {
            rows.add(() -> bytes("30x30, half blocks", "", "30 30", length));
        }
        Table.together(rows);
        System.out.println(nsnake());
    }

    private static String bytes(String name, String variables, String size, int length)
            throws IOException, InterruptedException {
        List<Tick> ticks = ticks("tui", variables, size + " " + length, 360);
        return sizes(
                name + ", from length " + length,
                ticks.stream().mapToDouble(Tick::bytes).toArray());
    }

    /** It marks no ticks, but is silent between them. */
    private static String nsnake() throws IOException, InterruptedException {
        try (Subject subject = new Subject("tui", "/usr/games/nsnake")) {
            Thread.sleep(1000);
            subject.press("Return", "\n");
            Thread.sleep(500);
            double[] sizes = new double[12];
            for (int tick = 0; tick < sizes.length; tick++) {
                int before = subject.output().length();
                subject.await(() -> subject.output().length() > before, 1);
                Thread.sleep(20);
                sizes[tick] = subject.output().length() - before;
            }
            return sizes("nSnake, length 3, not eating", sizes);
        }
    }

    private static String sizes(String name, double[] sizes) {
        return "| %s | %.0f | %.0f | %.0f |"
                .formatted(name, Table.percentile(sizes, 50), Table.mean(sizes), Table.percentile(sizes, 100));
    }

    static void pace() throws IOException, InterruptedException {
        Table.heading("1,000 ticks at 40 ms", "Pace error", "Median jitter, ms", "p99 jitter, ms");
        double interval = Probe.INTERVAL.toNanos() / 1e6;
        for (String frontend : Commands.FRONTENDS) {
            double[] times = ticks(frontend, "", "20 16 3", 1001).stream()
                    .mapToDouble(Tick::began)
                    .toArray();
            double[] jitter = new double[times.length - 1];
            Arrays.setAll(jitter, tick -> Math.abs(times[tick + 1] - times[tick] - interval));
            double error = (times[jitter.length] - times[0]) / (jitter.length * interval) - 1;
            System.out.printf(
                    "| %s | %+.3f %% | %.2f | %.2f |%n",
                    frontend, 100 * error, Table.percentile(jitter, 50), Table.percentile(jitter, 99));
        }
    }

    /** Runs a probe after a prefix to its command, on a game given as its width, height and length. */
    private static List<Tick> ticks(String frontend, String prefix, String game, int count)
            throws IOException, InterruptedException {
        int all = WARM_UP + count + 1;
        String command = prefix + Commands.tuned(Probe.class, frontend + " " + game + " " + all);
        try (Subject subject = new Subject(frontend, command)) {
            subject.await(() -> Probe.MARK.matcher(subject.output()).results().count() == all, 5000);
            var marks = Probe.MARK.matcher(subject.output()).results().toList();
            List<Tick> ticks = new ArrayList<>();
            for (int tick = WARM_UP; tick < all - 1; tick++) {
                long began = Long.parseLong(marks.get(tick).group(1));
                int end = marks.get(tick + 1).start();
                ticks.add(new Tick(
                        began / 1e6,
                        (subject.timeOf(end - 1) - began) / 1e6,
                        end - marks.get(tick).end()));
            }
            return ticks;
        }
    }
}
