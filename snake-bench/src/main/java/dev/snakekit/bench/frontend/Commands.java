package dev.snakekit.bench.frontend;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The shell commands that start the game and its baselines, all on the Java that runs the benchmark. */
final class Commands {
    static final List<String> FRONTENDS = List.of("tui", "swing", "fx");

    private static final String JAVA = "\"$JAVA_HOME/bin/java\"";
    private static final String CLASSES = "-cp snake-bench/target/benchmarks.jar";

    private Commands() {}

    static String launcher(String frontend) {
        return "./snake --ui " + frontend;
    }

    static String plainJar(String frontend) {
        return JAVA + " -jar snake-cli/target/snake.jar --ui " + frontend;
    }

    static String plainEmpty(String frontend) {
        return java("", Empty.class, frontend);
    }

    /** A main class of this module, with the options that the launcher gives a game. */
    static String tuned(Class<?> main, String arguments) {
        return java("@config/game.options", main, arguments);
    }

    /** The empty program with all that the launcher gives a game: the options, and a class archive, made now. */
    static String tunedEmpty(String frontend) throws IOException, InterruptedException {
        Path list = Path.of("snake-bench/target/empty-" + frontend + ".classes");
        try (Subject subject = new Subject(frontend, java("-XX:DumpLoadedClassList=" + list, Empty.class, frontend))) {
            subject.firstFrame();
            Thread.sleep(500);
        }
        // The program was killed, perhaps in the middle of a line.
        List<String> classes = Files.readAllLines(list);
        Files.write(list, classes.subList(0, classes.size() - 1));
        String archive = "-XX:SharedArchiveFile=snake-bench/target/empty-" + frontend + ".jsa";
        String dump = String.join(" ", JAVA, "-Xshare:dump", "-XX:SharedClassListFile=" + list, archive, CLASSES);
        if (shell(dump).redirectOutput(Redirect.DISCARD).start().waitFor() != 0) {
            throw new IOException(dump + " failed");
        }
        return java("@config/game.options -Xshare:on " + archive, Empty.class, frontend);
    }

    /** Has the launcher make its class archive, as a player's first two games do. */
    static void primeLauncher(String frontend) throws IOException, InterruptedException {
        for (int pause : List.of(1000, 5000)) {
            try (Subject subject = new Subject(frontend, launcher(frontend))) {
                subject.firstFrame();
                Thread.sleep(pause);
            }
        }
    }

    static ProcessBuilder shell(String command) {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).redirectError(Redirect.DISCARD);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder;
    }

    private static String java(String options, Class<?> main, String arguments) {
        return String.join(" ", JAVA, options, CLASSES, main.getName(), arguments);
    }
}
