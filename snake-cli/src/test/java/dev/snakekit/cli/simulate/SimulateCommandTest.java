package dev.snakekit.cli.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.cli.SnakeCommand;
import dev.snakekit.core.bot.BotProvider;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.ReplayFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    private static final String AWKWARD = new UserBots.Awkward().name();

    @TempDir
    Path folder;

    private StringWriter err;
    private String out;

    private int run(Writer output, String flags, String... more) {
        err = new StringWriter();
        return SnakeCommand.commandLine()
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of(("simulate " + flags).split(" ")), Stream.of(more))
                        .toArray(String[]::new));
    }

    private int run(String flags, String... more) {
        StringWriter output = new StringWriter();
        int exitCode = run(output, flags, more);
        out = output.toString();
        return exitCode;
    }

    private List<String> rows(String flags, String... more) {
        assertThat(run("--format csv " + flags, more)).as(err::toString).isZero();
        assertThat(out).startsWith("bot,seed,outcome,score,length,ticks\n");
        return out.lines().skip(1).toList();
    }

    private String offering(Class<?>... providers) throws IOException {
        Path services = Files.createDirectories(folder.resolve("bots/META-INF/services"));
        Files.write(
                services.resolve(BotProvider.class.getName()),
                Stream.of(providers).map(Class::getName).toList());
        return "--bot-path=" + folder.resolve("bots");
    }

    @Test
    void theTableSummarisesTheRowsOfTheAutopilot() {
        double[] ticks = rows("--size 6x6 --games 2").stream()
                .mapToDouble(row -> Double.parseDouble(row.split(",")[5]))
                .toArray();

        assertThat(run("--size 6x6 --games 2")).isZero();

        assertThat(out.lines().skip(1).map(line -> line.replaceAll(" +", " ")))
                .first()
                .isEqualTo("Bot Games Won Died Tick limit Errors Score Length Ticks");
        assertThat(out.replaceAll(" +", " "))
                .contains("autopilot 2 2 0 0 0 ")
                .contains(" 36.0 (0.0) " + (ticks[0] + ticks[1]) / 2 + " (" + Math.abs(ticks[0] - ticks[1]) / 2 + ")");
    }

    @Test
    void resultsDependNeitherOnThreadsNorOnHowTheSeedsAreSplit() {
        String flags = "--size 6x5 --bot easy --bot autopilot ";
        List<String> whole = rows(flags + "--games 300 --seed -100 --threads 1");

        assertThat(whole).hasSize(600).first().asString().startsWith("easy,-100,");
        assertThat(rows(flags + "--games 300 --seed -100 --threads 7")).isEqualTo(whole);
        assertThat(rows(flags + "--games 180 --seed 20")).isEqualTo(whole.subList(240, 600));
    }

    @Test
    void reachingTheTickLimitIsNotADeath() {
        assertThat(run("--games 1 --seed 5 --max-ticks 2 --format json")).isZero();

        assertThat(out).isEqualTo("""
                {
                  "rules": "classic",
                  "games": [
                    {"bot": "autopilot", "seed": 5, "outcome": "TICK_LIMIT", "score": 0, "length": 3, "ticks": 2}
                  ],
                  "bots": [
                    {"bot": "autopilot", "games": 1, "won": 0, "died": 0, "ended": 0, "tickLimit": 1, "errors": 0, \
                "score": {"mean": 0.000, "standardError": null}, "length": {"mean": 3.000, "standardError": null}, \
                "ticks": {"mean": 2.000, "standardError": null}}
                  ]
                }
                """);
    }

    @Test
    void aUsersBotIsMadeAfreshForEachGameAndStoppedByDefault() throws IOException {
        assertThat(rows("--bot circler --size 9x9 --games 3", offering(UserBots.Circler.class)))
                .hasSize(3)
                .allMatch(row -> row.matches("Circler,\\d,TICK_LIMIT,\\d+,\\d,7561"));
    }

    @Test
    void aBotThatFailsLosesThatGameAndTheRunGoesOn() throws IOException {
        List<String> rows = rows("--bot faulty --bot autopilot --size 6x6 --games 25", offering(UserBots.Faulty.class));

        assertThat(rows).filteredOn(row -> row.matches("faulty,.*BOT_ERROR.*")).hasSize(25);
        assertThat(rows).filteredOn(row -> row.contains("FILLED_BOARD")).hasSize(25);
        assertThat(err.toString())
                .contains("faulty's game with seed 0 is lost", "IllegalStateException: no [2Jidea at ")
                .contains("StackOverflowError", "returned null", "and 5 more")
                .hasLineCount(21);
    }

    @Test
    void aBotFindsItsResourcesAndIsToldItsOwnLineThatFailed() throws IOException {
        String botPath = offering(UserBots.Reader.class);
        Files.createFile(folder.resolve("bots/weights.txt"));

        rows("--bot circler --games 1", botPath);

        assertThat(err.toString()).containsPattern("IndexOutOfBoundsException.* at .*Reader.*UserBots.java:\\d+");
    }

    @Test
    void aBotThatInterruptsItsThreadStopsNoRecording() throws IOException {
        String record = "--record=" + folder.resolve("replays");

        assertThat(rows("--bot circler --games 3", record, offering(UserBots.Interrupted.class)))
                .hasSize(3);
    }

    @Test
    void aBotCannotCastItsViewToTheGame() throws IOException {
        assertThat(rows("--bot cheat --games 1", offering(UserBots.Cheat.class)))
                .containsExactly("cheat,0,BOT_ERROR,0,3,0");
        assertThat(err.toString()).contains("ClassCastException");
    }

    @Test
    void aNameStaysTextEverywhere() throws IOException {
        Path replays = folder.resolve("replays");
        String[] flags = {offering(UserBots.Awkward.class), "--bot", AWKWARD, "--record=" + replays, "--overwrite"};

        assertThat(rows("--games 1 --max-ticks 1", flags).get(0)).startsWith("\"'=A(\"\"../é\"\",1);'+2\",0,");
        run("--games 1 --max-ticks 1 --format json", flags);
        assertThat(out).contains("\"=A(\\\"../\\u00e9\\\",1);+2\"");
        run("--games 1 --max-ticks 1", flags);
        assertThat(out).contains("=A(\"../é\",1);+2");
        assertThat(replays.toFile().list()).containsExactly("_a_1_2-0.replay");
    }

    @Test
    void recordedGamesVerifyAndMatchTheirRows() {
        Path replays = folder.resolve("new/replays");
        List<String> rows = rows("--size 5x5 --games 3 --seed 8", "--record", replays.toString());

        assertThat(rows).isEqualTo(rows("--size 5x5 --games 3 --seed 8"));
        for (int game = 0; game < 3; game++) {
            Replay replay = ReplayFiles.read(replays.resolve("autopilot-" + (8 + game) + ".replay"));
            assertThat(replay.verify().mismatch()).isEmpty();
            assertThat(rows.get(game)).endsWith(replay.score(0) + ",25," + replay.ticks());
        }
    }

    @Test
    void recordingReplacesNoOtherFile() throws IOException {
        Path notes = Files.writeString(folder.resolve("autopilot-0.replay"), "my notes");

        assertThat(run("--size 4x4 --games 1 --overwrite", "--record", folder.toString()))
                .isEqualTo(1);
        assertThat(err.toString()).contains("is not a replay");
        assertThat(run("--size 4x4 --games 1", "--record", notes.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("is not a folder");
        assertThat(notes).hasContent("my notes");
    }

    @Test
    void aSecondRunIntoOneFolderIsRefusedBeforePlayOnlyIfItsNamesAreTaken() {
        String record = "--record=" + folder;
        Path taken = folder.resolve("autopilot--1.replay");
        rows("--size 4x4 --games 1 --seed -1", record);

        assertThat(run("--size 6x6 --games 1000000000000 --seed -9 --format csv", record))
                .isEqualTo(1);
        assertThat(err.toString()).contains(taken.toString(), "--overwrite").hasLineCount(1);
        assertThat(out).isEmpty();
        assertThat(folder.toFile().list()).hasSize(1);
        rows("--size 6x6 --games 1 --seed 0", record);
        rows("--size 6x6 --games 1 --seed -1 --bot easy", record);
        assertThat(ReplayFiles.read(taken).length(0)).isEqualTo(16);
        rows("--size 6x6 --games 1 --seed -1 --overwrite", record);
        assertThat(ReplayFiles.read(taken).length(0)).isEqualTo(36);
    }

    @Test
    void theTableIsAlignedByWidth() {
        StringWriter table = new StringWriter();
        TableReport report = new TableReport(new PrintWriter(table), "classic");
        report.add(new GameResult("贪吃蛇", 0, GameResult.Kind.DIED, "HIT_WALL", 0, 3, 9, List.of()));
        report.add(new GameResult("easy", 0, GameResult.Kind.DIED, "HIT_WALL", 0, 3, 9, List.of()));
        report.finish();

        assertThat(table.toString()).contains("Bot     Games", "贪吃蛇      1", "easy        1");
    }

    @Test
    void anEndlessRunStopsWhenItsOutputCloses() {
        PrintWriter closed = new PrintWriter(Writer.nullWriter());
        closed.close();
        int exitCode = SnakeCommand.commandLine()
                .setOut(closed)
                .setErr(new PrintWriter(Writer.nullWriter()))
                .execute("simulate", "--size=4x4", "--format=csv", "--games=1000000000000");

        assertThat(exitCode).isEqualTo(1);
    }

    @Test
    void aBotPathThatIsOfNoUseSaysWhy() throws IOException {
        Path text = Files.writeString(folder.resolve("bot.jar"), "text");

        assertThat(run("--bot-path", text.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("it is not a jar");
        assertThat(run("--games 1 --plugins", folder.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("no bot or variant in", "META-INF/services");
        assertThat(run("--games 1", offering(UserBots.class))).isEqualTo(1);
        assertThat(err.toString()).contains("cannot load a bot", UserBots.class.getName());
        assertThat(run("--bot circler", offering(UserBots.Circler.class, UserBots.Namesake.class)))
                .isEqualTo(1);
        assertThat(err.toString()).contains("2 bots are named 'circler'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --bot hardd                          | 2 | there are autopilot, easy, medium, hard, expert
            --games 0                            | 2 | --games must be at least 1, not 0
            --threads 5000                       | 2 | --threads must be at most 1024
            --threads all                        | 2 | 'all' is not a whole number
            --max-ticks -1                       | 2 | --max-ticks must be at least 1
            --seed 9223372036854775807 --games 2 | 2 | --seed must be at most
            --format xml                         | 2 | xml
            --bot-path no/such.jar               | 1 | no such file
            """)
    void aMistakeGetsAPlainLineAndNoResults(String flags, int exitCode, String message) {
        assertThat(run(flags)).isEqualTo(exitCode);
        assertThat(err.toString()).startsWith("snake: ").contains(message);
        assertThat(out).isEmpty();
    }
}
