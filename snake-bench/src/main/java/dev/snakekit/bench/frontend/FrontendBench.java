package dev.snakekit.bench.frontend;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.MatchResult;

/** Prints a table for each measure that it is asked for. It runs {@code ./snake}, so start it in the checkout. */
public final class FrontendBench {
    private static final List<String> FRONTENDS = List.of("tui", "swing", "fx");
    private static final Path NSNAKE = Path.of("/usr/games/nsnake");
    private static final int STARTS = 9;
    private static final int IDLE_SECONDS = 10;

    /** Ticks that are left out while the first frame is drawn and the code is compiled. */
    private static final int WARM_UP = 25;

    private FrontendBench() {}

    /** Takes any of start, idle, bytes, pace and soak. */
    public static void main(String[] args) throws Exception {
        for (String measure : args.length == 0 ? List.of("start", "idle", "bytes", "pace") : List.of(args)) {
            switch (measure) {
                case "start" -> start();
                case "idle" -> idle();
                case "bytes" -> bytes();
                case "pace" -> pace();
                case "soak" -> soak();
                default -> throw new IllegalArgumentException(measure + " is not start, idle, bytes, pace or soak");
            }
        }
    }

    private static Subject snake(String frontend, String flags) throws IOException, InterruptedException {
        return new Subject(frontend, "./snake --ui " + frontend + flags);
    }

    private static Subject empty(String frontend) throws IOException, InterruptedException {
        return new Subject(frontend, Subject.java(Empty.class, frontend));
    }

    /** The two programs take turns, so that a busy moment slows both. */
    private static void start() throws IOException, InterruptedException {
        heading("First frame, median ms", "./snake", "Empty", "Ratio");
        for (String frontend : FRONTENDS) {
            // The launcher prepares its class archive on the first runs.
            try (Subject first = snake(frontend, "")) {
                first.firstFrame();
                first.press("q", "q");
                Thread.sleep(5000);
            }
            double[] ours = new double[STARTS];
            double[] theirs = new double[STARTS];
            for (int run = 0; run < STARTS; run++) {
                try (Subject subject = snake(frontend, "")) {
                    ours[run] = subject.firstFrame();
                }
                try (Subject subject = empty(frontend)) {
                    theirs[run] = subject.firstFrame();
                }
            }
            double median = percentile(ours, 50);
            double baseline = percentile(theirs, 50);
            System.out.printf("| %s | %.0f | %.0f | %.2f |%n", frontend, median, baseline, median / baseline);
        }
    }

    private static void idle() throws InterruptedException, ExecutionException {
        heading("CPU and wake-ups a second", "Paused", "Menu", "Minimised", "Empty", "Resident MB", "Empty", "Ratio");
        together(FRONTENDS.stream()
                .<Callable<String>>map(frontend -> () -> idle(frontend))
                .toList());
    }

    private static String idle(String frontend) throws IOException, InterruptedException {
        try (Subject ours = snake(frontend, "");
                Subject theirs = empty(frontend)) {
            theirs.firstFrame();
            ours.firstFrame();
            Thread.sleep(1000);
            ours.press("t", "t");
            Thread.sleep(10_000);
            double resident = ours.residentMegabytes();
            ours.press("p", "p");
            String paused = settledLoad(ours);
            ours.press("Escape", "\033");
            String menu = settledLoad(ours);
            ours.press("Return", "\n");
            Thread.sleep(1000);
            ours.minimise();
            String minimised = settledLoad(ours);
            double baseline = theirs.residentMegabytes();
            return "| %s | %s | %s | %s | %s | %.0f | %.0f | %.2f |"
                    .formatted(
                            frontend,
                            paused,
                            menu,
                            minimised,
                            settledLoad(theirs),
                            resident,
                            baseline,
                            resident / baseline);
        }
    }

    private static String settledLoad(Subject subject) throws IOException, InterruptedException {
        Thread.sleep(3000);
        Subject.Load load = subject.load(IDLE_SECONDS);
        return "%.2f %%, %.0f".formatted(load.percent(), load.wakeUps());
    }

    private static void bytes() throws InterruptedException, ExecutionException {
        heading("Terminal bytes a tick", "Median", "Mean", "Most");
        List<Callable<String>> rows = new ArrayList<>();
        for (int length : List.of(3, 100, 250)) {
            rows.add(() -> bytes("20x16, true colour", "", "CLASSIC", length));
        }
        rows.add(() -> bytes("20x16, 16 colours", "COLORTERM= TERM=xterm ", "CLASSIC", 100));
        rows.add(() -> bytes("20x16, ASCII, no colour", "NO_COLOR=1 LC_ALL=C ", "CLASSIC", 100));
        for (int length : List.of(3, 100, 700)) {
            rows.add(() -> bytes("30x30 in half blocks, true colour", "", "RETRO", length));
        }
        together(rows);
        if (Files.isExecutable(NSNAKE)) {
            together(List.of(FrontendBench::nsnake));
        }
    }

    private static String bytes(String name, String variables, String preset, int length)
            throws IOException, InterruptedException {
        List<MatchResult> marks = marks("tui", variables, preset, length, 360);
        double[] sizes = new double[marks.size() - 1];
        Arrays.setAll(
                sizes, tick -> marks.get(tick + 1).start() - marks.get(tick).end());
        return sizes(name + ", from length " + length, sizes);
    }

    /** It marks no ticks, but is silent between them. */
    private static String nsnake() throws IOException, InterruptedException {
        try (Subject subject = new Subject("tui", NSNAKE.toString())) {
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
        double mean = Arrays.stream(sizes).average().orElseThrow();
        return "| %s | %.0f | %.0f | %.0f |".formatted(name, percentile(sizes, 50), mean, percentile(sizes, 100));
    }

    private static void pace() throws IOException, InterruptedException {
        heading("1,000 ticks at 40 ms", "Pace error", "Median jitter, ms", "p99 jitter, ms");
        double interval = Probe.INTERVAL.toNanos() / 1e6;
        for (String frontend : FRONTENDS) {
            double[] times = marks(frontend, "", "CLASSIC", 3, 1000).stream()
                    .mapToDouble(mark -> Long.parseLong(mark.group(1)) / 1e6)
                    .toArray();
            double[] jitter = new double[times.length - 1];
            Arrays.setAll(jitter, tick -> Math.abs(times[tick + 1] - times[tick] - interval));
            double error = (times[jitter.length] - times[0]) / (jitter.length * interval) - 1;
            System.out.printf(
                    "| %s | %+.3f %% | %.2f | %.2f |%n",
                    frontend, 100 * error, percentile(jitter, 50), percentile(jitter, 99));
        }
    }

    /** The marks around that many ticks of a probe. */
    private static List<MatchResult> marks(String frontend, String variables, String preset, int length, int ticks)
            throws IOException, InterruptedException {
        int count = WARM_UP + ticks + 1;
        String arguments = String.join(" ", frontend, preset, "" + length, "" + count);
        try (Subject subject = new Subject(frontend, variables + Subject.java(Probe.class, arguments))) {
            subject.await(() -> Probe.MARK.matcher(subject.output()).results().count() == count, 1000);
            return Probe.MARK.matcher(subject.output()).results().skip(WARM_UP).toList();
        }
    }

    private static void soak() throws InterruptedException, ExecutionException {
        heading("Resident MB in --demo, after minutes", "1", "5", "10", "15", "20");
        together(FRONTENDS.stream()
                .<Callable<String>>map(frontend -> () -> soak(frontend))
                .toList());
    }

    private static String soak(String frontend) throws IOException, InterruptedException {
        StringBuilder row = new StringBuilder("| " + frontend + " |");
        try (Subject subject = snake(frontend, " --demo")) {
            for (int minutes : List.of(1, 4, 5, 5, 5)) {
                Thread.sleep(60_000L * minutes);
                row.append(" %.0f |".formatted(subject.residentMegabytes()));
            }
        }
        return row.toString();
    }

    /** Makes the rows at the same time, and prints them in order. */
    private static void together(List<Callable<String>> rows) throws InterruptedException, ExecutionException {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<String> row : threads.invokeAll(rows)) {
                System.out.println(row.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    private static void heading(String... columns) {
        System.out.printf("%n| %s |%n|%s%n", String.join(" | ", columns), "---|".repeat(columns.length));
    }

    private static double percentile(double[] values, int percent) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return sorted[(int) Math.ceil(sorted.length * percent / 100.0) - 1];
    }
}
