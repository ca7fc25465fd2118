package dev.snakekit.bench.frontend;

import static dev.snakekit.bench.frontend.Commands.FRONTENDS;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;

/** What the whole program costs, beside an empty one: the time to start, the CPU at rest and the memory. */
final class Footprint {
    private static final int STARTS = 11;
    private static final int PLAY_MILLIS = 10_000;

    private interface Sample {
        double take(String frontend, String command) throws IOException, InterruptedException;
    }

    private Footprint() {}

    static void start() throws IOException, InterruptedException {
        compare("First frame, ms", STARTS, (frontend, command) -> {
            try (Subject subject = new Subject(frontend, command)) {
                return subject.firstFrame();
            }
        });
    }

    static void memory() throws IOException, InterruptedException {
        compare("Resident MB", 1, (frontend, command) -> {
            try (Subject subject = new Subject(frontend, command)) {
                subject.firstFrame();
                if (!command.contains(Empty.class.getName())) {
                    startAutopilot(subject);
                    Thread.sleep(PLAY_MILLIS);
                }
                Thread.sleep(1000);
                return subject.residentMegabytes();
            }
        });
    }

    /** The four programs take turns, so that a busy moment slows them all. */
    private static void compare(String title, int runs, Sample sample) throws IOException, InterruptedException {
        Table.heading(title, "`./snake`", "Empty", "Ratio", "Empty, tuned", "Ratio", "`java -jar`", "Ratio to empty");
        for (String frontend : FRONTENDS) {
            Commands.primeLauncher(frontend);
            List<String> commands = List.of(
                    Commands.launcher(frontend),
                    Commands.plainEmpty(frontend),
                    Commands.tunedEmpty(frontend),
                    Commands.plainJar(frontend));
            double[][] samples = new double[commands.size()][runs];
            for (int run = 0; run < runs; run++) {
                for (int program = 0; program < commands.size(); program++) {
                    samples[program][run] = sample.take(frontend, commands.get(program));
                }
            }
            double ours = Table.percentile(samples[0], 50);
            double empty = Table.percentile(samples[1], 50);
            double tuned = Table.percentile(samples[2], 50);
            double jar = Table.percentile(samples[3], 50);
            System.out.printf(
                    "| %s | %.0f | %.0f | %.2f | %.0f | %.2f | %.0f | %.2f |%n",
                    frontend, ours, empty, ours / empty, tuned, ours / tuned, jar, jar / empty);
        }
    }

    static void idle() throws InterruptedException, ExecutionException {
        Table.heading("CPU, wake-ups a second", "Playing", "Paused", "Menu", "Minimised", "Empty", "Empty, tuned");
        Table.together(FRONTENDS.stream()
                .<Callable<String>>map(frontend -> () -> idle(frontend))
                .toList());
    }

    private static String idle(String frontend) throws IOException, InterruptedException {
        StringBuilder row = new StringBuilder("| " + frontend + " |");
        try (Subject game = new Subject(frontend, Commands.launcher(frontend))) {
            game.firstFrame();
            startAutopilot(game);
            row.append(settledLoad(game));
            game.press("p", "p");
            row.append(settledLoad(game));
            game.press("Escape", "\033");
            row.append(settledLoad(game));
            game.press("Return", "\n");
            Thread.sleep(1000);
            game.minimise();
            row.append(settledLoad(game));
        }
        for (String command : List.of(Commands.plainEmpty(frontend), Commands.tuned(Empty.class, frontend))) {
            try (Subject empty = new Subject(frontend, command)) {
                empty.firstFrame();
                row.append(settledLoad(empty));
            }
        }
        return row.toString();
    }

    private static void startAutopilot(Subject game) throws IOException, InterruptedException {
        // The window takes the focus a moment after it is drawn.
        Thread.sleep(1000);
        game.press("t", "t");
    }

    private static String settledLoad(Subject subject) throws IOException, InterruptedException {
        Thread.sleep(4000);
        Subject.Load load = subject.load(10);
        return " %.2f %%, %.0f |".formatted(load.percent(), load.wakeUps());
    }

    static void soak() throws InterruptedException, ExecutionException {
        Table.heading("Resident MB in `--demo`, after minutes", "1", "5", "10", "15", "20");
        Table.together(FRONTENDS.stream()
                .<Callable<String>>map(frontend -> () -> soak(frontend))
                .toList());
    }

    private static String soak(String frontend) throws IOException, InterruptedException {
        StringBuilder row = new StringBuilder("| " + frontend + " |");
        try (Subject subject = new Subject(frontend, Commands.launcher(frontend) + " --demo")) {
            for (int minutes : List.of(1, 4, 5, 5, 5)) {
                Thread.sleep(60_000L * minutes);
                row.append(" %.1f |".formatted(subject.residentMegabytes()));
            }
        }
        return row.toString();
    }
}
