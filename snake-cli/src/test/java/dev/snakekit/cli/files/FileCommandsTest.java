package dev.snakekit.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.cli.Main;
import dev.snakekit.cli.SnakeCommand;
import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.store.LevelFiles;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileCommandsTest {
    private static final String REPLAY = """
            snakekit replay 1
            size: 4 2
            edges: walls
            start: 0,0 right 1
            speed: constant 150
            tail: loose
            food: 7
            points: 10
            seed: 1
            ticks: 4
            result: score 30, length 4, hit_wall
            moves: R4
            end
            """;

    @TempDir
    Path folder;

    private record Ran(int exitCode, String out, String err) {}

    private static Ran run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = SnakeCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
        return new Ran(exitCode, out.toString(), err.toString());
    }

    /** In a real process with a small heap, an ASCII locale, and the test's folder as its store. */
    private Ran runProcess(String... args) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx128m", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(err.toFile());
        builder.environment().put("SNAKE_HOME", folder.toString());
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ran(process.onExit().join().exitValue(), out, Files.readString(err));
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @Test
    void verifyPrintsTheResult() throws IOException {
        Ran ran = run("replay", file("a.replay", REPLAY), "--verify");
        assertThat(ran.out().lines()).containsExactly("score: 30", "length: 4", "ticks: 4", "outcome: HIT_WALL");
        assertThat(ran.exitCode()).isZero();
    }

    @Test
    void verifySaysWhenAGameIsUnfinishedAndWhoWonOneOfSeveralSnakes() throws IOException {
        String saved =
                REPLAY.replace("ticks: 4", "ticks: 3").replace("R4", "R3").replace("hit_wall", "ate");
        String versus = REPLAY.replace("right 1", "right 1\nstart: 3,1 left 1")
                .replace("ticks: 4", "ticks: 1")
                .replace(
                        "30, length 4, hit_wall\nmoves: R4",
                        "0, length 1, hit_wall\nmoves: U\nresult: score 10, length 2, ate\nmoves: L");
        Ran ran = run("replay", "--verify", file("saved", saved), file("versus", versus));
        assertThat(ran.out().lines())
                .containsSubsequence("finished: no", "score: 0 10", "outcome: HIT_WALL ATE", "winner: 2");
        assertThat(ran.exitCode()).isZero();
    }

    @Test
    void aFalseCutOffOrMissingReplayFailsInOneLine() throws IOException {
        String missing = folder.resolve("missing").toString();
        for (String file :
                List.of(file("false", REPLAY.replace("30", "31")), file("cut", REPLAY.substring(0, 99)), missing)) {
            for (Ran ran : List.of(run("replay", file, "--verify"), run("replay", file))) {
                assertThat(ran.exitCode()).isEqualTo(1);
                assertThat(ran.err().lines()).singleElement().asString().startsWith("snake: " + file);
            }
        }
    }

    @Test
    void checkGoesOnAfterABadLevel() throws IOException {
        Ran ran = run("levels", "check", file("bad.level", "map:\n..>?\n"), file("good.level", "map:\n..>.\n...."));
        assertThat(ran.exitCode()).isEqualTo(1);
        assertThat(ran.err()).contains("bad.level:2:4: unknown symbol '?'");
        assertThat(ran.out()).contains("good.level: ok: good, 4x2, walls, 1 start");
    }

    @Test
    void showSuggestsANameAndPrintsUtf8InAnyLocale() throws IOException {
        assertThat(run("levels", "show", "crosss").err()).contains("Did you mean 'Cross'?");
        assertThat(runProcess("levels", "show", file("a.nsnake", "name=Café\nstart\n####\n#@ #\n#  #\n####\nend"))
                        .out())
                .isEqualTo("name: Café\nedges: walls\nlength: 1\nmap:\n>.\n..\n");
    }

    @Test
    void theListsShowWhatIsInTheUsersFolder() throws IOException {
        try (Store store = Store.open(folder)) {
            StoreAccess.contents(store).scores().add(Replay.read("a", REPLAY));
        }
        Files.createDirectories(LevelFiles.folder(folder));
        file("levels/yard.level", "author: Me\nmap:\n..>.\n....");
        assertThat(runProcess("levels").out()).contains("Fortress", "yard  4x2, walls, 1 start, by Me");
        List<String> scores = runProcess("scores").out().lines().toList();
        assertThat(scores.get(0)).matches("classic, 4x2 board, steady pace, 7 foods, 10 points, no bonus, #[0-9a-f]+");
        assertThat(scores.get(2)).matches(" +1\\. +30 +4 +\\d{4}-\\d\\d-\\d\\d +.*\\.replay");
        assertThat(run("replay", "--verify", scores.get(2).split(" +", 6)[5]).exitCode())
                .isZero();
    }

    @Test
    void aSmallHeapReadsTheLargestReplayAndRefusesLargerOnes() throws IOException {
        String walls = "cells: F4W1020F4W" + (1024 * 1023 - 4) + "\n";
        String circles = ("moves: " + "RDLU".repeat(10) + "\n").repeat(Replay.MAX_MOVE_TEXT / 40);
        String largest = REPLAY.replace("size: 4 2", "note: by = 蛇\nsize: 1024 1024")
                .replace("start:", walls + "start:")
                .replace("ticks: 4", "ticks: " + Replay.MAX_MOVE_TEXT)
                .replace("30, length 4, hit_wall\nmoves: R4\n", "30, length 4, moved\n" + circles);
        Ran ran = runProcess(
                "replay",
                "--verify",
                file("board", REPLAY.replace("4 2", "100000 100000")),
                file("ticks", REPLAY.replace("ticks: 4", "ticks: 9000000000").replace("R4", "R9000000000")),
                file("lines", "snakekit replay 1\n" + "note: a = b\n".repeat(1_000_000)),
                oversized("file", Replay.MAX_TEXT),
                file("largest", largest));
        assertThat(ran.out()).contains("ticks: " + Replay.MAX_MOVE_TEXT);
        assertThat(ran.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("board width must be"),
                        line -> assertThat(line).contains("number of ticks must be"),
                        line -> assertThat(line).contains("expected a note"),
                        line -> assertThat(line).contains("too large"));
    }

    @Test
    void aSmallHeapReadsTheLargestLevelAndRefusesLargerOnes() throws IOException {
        String walls = "━".repeat(1024) + "\n";
        Ran ran = runProcess(
                "levels",
                "check",
                file("tall.level", "map:\n" + "##\n".repeat(1_000_000)),
                file("wide.nsnake", "start\n" + "#".repeat(4_000_000)),
                file("starts.gnl", ("m".repeat(1024) + "\n").repeat(1024)),
                oversized("file.level", Level.MAX_TEXT),
                file("largest.gnl", ("p" + ".".repeat(1023) + "\n").repeat(2) + walls.repeat(1022)));
        assertThat(ran.out()).contains("1024x1024");
        assertThat(ran.err().lines()).hasSize(4).allMatch(line -> line.matches(".*(too large|at most 64 starts).*"));
    }

    private String oversized(String name, int limit) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(limit + 1);
        }
        return folder.resolve(name).toString();
    }
}
