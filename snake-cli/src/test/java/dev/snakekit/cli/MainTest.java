package dev.snakekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;
import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.input.Input;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only a whole process shows: its exit code, its heap and its encoding. */
public class MainTest {
    private static final List<Object> HOARD = new ArrayList<>();

    @TempDir
    Path folder;

    /** Does what the system property {@code script} names. */
    public static class Scripted implements Frontend {
        @Override
        public String name() {
            return "scripted";
        }

        @Override
        public void run(Arcade arcade) {
            switch (System.getProperty("script")) {
                case "title" -> System.out.println(arcade.title().equals("Snake") ? "English" : "translated");
                case "exhaust" -> fillHeap();
                case "exhaustElsewhere" -> {
                    Thread other = new Thread(() -> HOARD.add(new long[1 << 30]));
                    other.start();
                    while (!Thread.currentThread().isInterrupted()) {
                        Thread.onSpinWait();
                    }
                }
                case "loseFolder" -> {
                    new File("out").delete();
                    play(arcade, Integer.MAX_VALUE);
                }
                default -> play(arcade, 4);
            }
        }

        private static void play(Arcade arcade, int wakes) {
            arcade.input(0, Input.Key.RIGHT);
            for (int i = 0; i < wakes && arcade.nextWake().isPresent(); i++) {
                arcade.advance(arcade.nextWake().getAsLong());
            }
        }
    }

    /** Keeps all that it allocates or, with the system property {@code wrapped}, runs out inside a future. */
    public static class Greedy implements BotProvider {
        @Override
        public String name() {
            return "greedy";
        }

        @Override
        public Bot create() {
            if (Boolean.getBoolean("wrapped")) {
                CompletableFuture.supplyAsync(() -> new long[1 << 30]).join();
            }
            fillHeap();
            return null;
        }
    }

    private static void fillHeap() {
        Object[] chain = {};
        while (true) {
            synchronized (HOARD) {
                chain = new Object[] {chain, new byte[1000]};
                HOARD.clear();
                HOARD.add(chain);
            }
        }
    }

    @BeforeEach
    void offerServices() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Frontend.class.getName()), Scripted.class.getName());
        Files.writeString(services.resolve(BotProvider.class.getName()), Greedy.class.getName());
    }

    private CommandProcess run(String jvmOptions, String arguments) throws IOException {
        return CommandProcess.run(folder, UTF_8, jvmOptions, arguments);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -Xmx16m                           | simulate --size 1024x1024 --threads 4
            -Xmx16m                           | simulate --bot greedy --threads 4
            -Xmx16m -Dwrapped=true            | simulate --bot greedy
            -Xmx16m -Dscript=exhaust          | --ui scripted
            -Xmx16m -Dscript=exhaustElsewhere | --ui scripted
            -Xmx8m                            | levels check large.level
            """)
    void runningOutOfMemoryIsOneLineAndNoResult(String jvmOptions, String arguments) throws IOException {
        Files.writeString(folder.resolve("large.level"), "map:\n" + ("..>" + "#".repeat(1021) + "\n").repeat(3000));

        CommandProcess ran = run(jvmOptions, arguments);

        // From JDK 21 on, the JDK adds a line of its own if it has no memory left to log the exit.
        assertThat(ran.err().lines().filter(line -> !line.startsWith("Runtime.exit(1) logging failed")))
                .singleElement()
                .asString()
                .startsWith("snake: out of memory");
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.out()).isEmpty();
    }

    @Test
    void aSaveThatCannotBeWrittenFails() throws IOException {
        String eatAndQuit = "--ui scripted --size 20x2 --foods 36 --seed 1";
        Path inTheWay = Files.createFile(folder.resolve("home"));
        CommandProcess blocked = run("-Dscript=quit", eatAndQuit);
        Files.delete(inTheWay);

        assertThat(blocked.exitCode()).isEqualTo(1);
        assertThat(blocked.err()).contains("could not be written");
        assertThat(run("-Dscript=quit", eatAndQuit)).isEqualTo(new CommandProcess(0, "", ""));
        assertThat(folder.resolve("home/saves")).isDirectoryContaining("glob:**.replay");
    }

    @Test
    void aRecordingThatCannotBeWrittenFails() throws IOException {
        Files.createDirectory(folder.resolve("out"));

        CommandProcess ran = run("-Dscript=loseFolder", "--ui scripted --record out/game.replay");

        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.err()).contains("could not be written");
    }

    @Test
    void theLanguageIsTheLocalesUnlessAFlagGivesOne() throws IOException {
        String inChina = "-Dscript=title -Duser.language=zh";

        assertThat(run(inChina, "--ui scripted").out()).contains("translated");
        assertThat(run(inChina, "--ui scripted --language en").out()).contains("English");
        assertThat(run(inChina, "--ui scripted --language fr").exitCode()).isEqualTo(2);
    }

    private void addLevels(String... names) throws IOException {
        Path levels = Files.createDirectories(folder.resolve("home/levels"));
        for (int i = 0; i < names.length; i++) {
            Files.writeString(levels.resolve(i + ".level"), "name: " + names[i] + "\nmap:\n..>.\n....\n");
        }
    }

    /** As Java itself learns it from a console. */
    private static String console(String encoding) {
        String prefix = Runtime.version().feature() < 19 ? "-Dsun." : "-D";
        return prefix + "stdout.encoding=" + encoding;
    }

    @Test
    void outputIsInTheConsolesEncoding() throws IOException {
        addLevels("Café");

        assertThat(CommandProcess.run(folder, Charset.forName("Cp850"), console("Cp850"), "levels")
                        .out())
                .contains("Café");
    }

    @Test
    void levelsAreAlignedByWidth() throws IOException {
        addLevels("贪吃蛇", "yard", "x\u0301");

        assertThat(run(console("UTF-8"), "levels").out())
                .contains("  贪吃蛇  4x2", "  yard    4x2", "  x\u0301       4x2");
    }
}
