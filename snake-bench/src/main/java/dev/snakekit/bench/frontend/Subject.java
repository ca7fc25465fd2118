package dev.snakekit.bench.frontend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A program being measured, with a home of its own, on an 80x24 pseudo-terminal or a desktop of its own. */
final class Subject implements AutoCloseable {
    private static final String ASKS_SIZE = "\033[6n";

    private final Path home = Files.createTempDirectory("snake-bench");
    private final @Nullable Desktop desktop;
    private final String command;
    private final Process process;
    private final Thread reader = new Thread(this::read);
    private final long started;

    @SuppressWarnings("JdkObsolete") // Two threads share it.
    private final StringBuffer output = new StringBuffer();

    /** When each piece of the output was read, by where it begins. */
    private final NavigableMap<Integer, Long> arrivals = new ConcurrentSkipListMap<>();

    /** Starts a shell command, which may begin with variables; in a terminal if the frontend is "tui". */
    Subject(String frontend, String command) throws IOException, InterruptedException {
        this.command = command;
        desktop = frontend.equals("tui") ? null : new Desktop(home);
        ProcessBuilder builder =
                Commands.shell(desktop == null ? "exec script -qefc \"$SUBJECT\" /dev/null" : "exec env " + command);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeAll(List.of("NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY"));
        environment.putAll(Map.of("TERM", "xterm-256color", "COLORTERM", "truecolor", "LC_ALL", "C.UTF-8"));
        environment.putAll(Map.of("SNAKE_HOME", home.toString(), "HOME", home.toString(), "SHELL", "/bin/sh"));
        if (desktop == null) {
            environment.put("SUBJECT", "stty rows 24 cols 80; exec env " + command);
        } else {
            environment.put("DISPLAY", desktop.display());
        }
        started = System.nanoTime();
        process = builder.start();
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        byte[] buffer = new byte[1 << 16];
        int answered = 0;
        try (InputStream in = process.getInputStream()) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                arrivals.put(output.length(), System.nanoTime());
                int from = Math.max(answered, output.length() - ASKS_SIZE.length());
                output.append(new String(buffer, 0, count, ISO_8859_1));
                if (output.indexOf(ASKS_SIZE, from) >= 0) {
                    answered = output.length();
                    send("\033[24;80R");
                }
            }
        } catch (IOException ended) {
            // It has been closed.
        }
    }

    /** Every byte written so far, one to a character. */
    String output() {
        return output.toString();
    }

    /** The {@link System#nanoTime()} at which a byte of the output was read. On Linux processes share that clock. */
    long timeOf(int index) {
        return Objects.requireNonNull(arrivals.floorEntry(index)).getValue();
    }

    /** Waits for the first frame, and returns the milliseconds from the start to it. */
    double firstFrame() throws InterruptedException {
        await(() -> desktop == null ? output.indexOf("Score") >= 0 : desktop.showsGreen(), 1);
        return (System.nanoTime() - started) / 1e6;
    }

    void await(BooleanSupplier condition, int pollMillis) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            if (!reader.isAlive() || System.nanoTime() - started > TimeUnit.MINUTES.toNanos(3)) {
                throw new IllegalStateException("gave up on " + command);
            }
            Thread.sleep(pollMillis);
        }
    }

    /** Presses a key, given by its X name and by its bytes. */
    void press(String name, String bytes) throws IOException, InterruptedException {
        if (desktop == null) {
            send(bytes);
        } else {
            desktop.xdotool("key " + name);
        }
    }

    /** A terminal that is minimised says only that it has lost the focus. */
    void minimise() throws IOException, InterruptedException {
        if (desktop == null) {
            send("\033[O");
        } else {
            desktop.xdotool("getactivewindow windowminimize --sync");
        }
    }

    private void send(String bytes) throws IOException {
        process.getOutputStream().write(bytes.getBytes(ISO_8859_1));
        process.getOutputStream().flush();
    }

    /** The program itself, which on a terminal is a child of {@code script}. */
    private ProcessHandle program() {
        return desktop == null ? process.children().findFirst().orElseThrow() : process.toHandle();
    }

    double residentMegabytes() throws IOException {
        return field(Path.of("/proc/" + program().pid(), "status"), "VmRSS:") / 1024.0;
    }

    /** The share of a core in percent, and the times a second that a thread woke. */
    record Load(double percent, double wakeUps) {}

    Load load(int seconds) throws IOException, InterruptedException {
        Path tasks = Path.of("/proc/" + program().pid(), "task");
        List<Path> threads;
        try (Stream<Path> all = Files.list(tasks)) {
            threads = all.toList();
        }
        List<long[]> before = counters(threads);
        Thread.sleep(1000L * seconds);
        List<long[]> after = counters(threads);
        double nanos = 0;
        double wakeUps = 0;
        for (int thread = 0; thread < threads.size(); thread++) {
            nanos += Math.max(0, after.get(thread)[0] - before.get(thread)[0]);
            wakeUps += Math.max(0, after.get(thread)[1] - before.get(thread)[1]);
        }
        return new Load(nanos / 1e7 / seconds, wakeUps / seconds);
    }

    /** Each thread's nanoseconds on a core and the times it went to sleep; none for one that has ended. */
    private static List<long[]> counters(List<Path> threads) {
        List<long[]> counters = new ArrayList<>();
        for (Path thread : threads) {
            try {
                counters.add(new long[] {
                    field(thread.resolve("schedstat"), ""), field(thread.resolve("status"), "voluntary_ctxt_switches:")
                });
            } catch (IOException ended) {
                counters.add(new long[2]);
            }
        }
        return counters;
    }

    private static long field(Path file, String name) throws IOException {
        String line = Files.readAllLines(file).stream()
                .filter(candidate -> candidate.startsWith(name))
                .findFirst()
                .orElseThrow(() -> new IOException(file + " has no " + name));
        return Long.parseLong(line.substring(name.length()).strip().split(" ", 2)[0]);
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        if (desktop != null) {
            desktop.close();
        }
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }
}
