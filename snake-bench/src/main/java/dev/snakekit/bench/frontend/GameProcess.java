package dev.snakekit.bench.frontend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of {@code ./snake} in a folder of its own, on an 80x24 pseudo-terminal or a desktop of its own. */
final class GameProcess implements AutoCloseable {
    private static final int ENDED_BY_SIGTERM = 143;

    private final Path home = Files.createTempDirectory("snake-bench");
    private final Path output = home.resolve("output");
    private final @Nullable Desktop desktop;
    private final Process process;

    /** From the start of the command until the board was on the screen. */
    final Duration firstFrame;

    /** Returns once the first frame is shown. */
    GameProcess(String frontend, String flags) throws IOException, InterruptedException {
        desktop = frontend.equals("tui") ? null : new Desktop(home);
        String command = "exec ./snake --ui " + frontend + " " + flags;
        ProcessBuilder builder = desktop == null
                ? new ProcessBuilder("script", "-qefc", "stty rows 24 cols 80; " + command, "/dev/null")
                : new ProcessBuilder("sh", "-c", command);
        Map<String, String> environment = builder.environment();
        environment.remove("NO_COLOR");
        environment.putAll(Map.of("TERM", "xterm-256color", "COLORTERM", "truecolor", "LC_ALL", "C.UTF-8"));
        environment.putAll(Map.of("SNAKE_HOME", home.toString(), "DISPLAY", desktop == null ? "" : desktop.display()));
        long started = System.nanoTime();
        process = builder.redirectOutput(output.toFile())
                .redirectError(Redirect.INHERIT)
                .start();
        while (desktop == null ? !Files.readString(output, ISO_8859_1).contains("Score") : !desktop.showsGreen()) {
            if (!process.isAlive()
                    || System.nanoTime() - started > Duration.ofMinutes(1).toNanos()) {
                close();
                throw new IOException(frontend + " showed no board");
            }
            Thread.sleep(2);
        }
        firstFrame = Duration.ofNanos(System.nanoTime() - started);
    }

    long bytesWritten() throws IOException {
        return Files.size(output);
    }

    Duration cpuTime() {
        return game().info().totalCpuDuration().orElseThrow();
    }

    /** On a terminal the game is a child of {@code script}. */
    private ProcessHandle game() {
        return desktop == null ? process.children().findFirst().orElse(process.toHandle()) : process.toHandle();
    }

    @Override
    public void close() throws IOException {
        game().destroy();
        process.onExit().join();
        if (desktop != null) {
            desktop.close();
        }
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
        if (process.exitValue() != ENDED_BY_SIGTERM) {
            throw new IOException("the game exited with " + process.exitValue());
        }
    }
}
