package dev.snakekit.cli.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.snakekit.battlesnake.BotServer;
import dev.snakekit.cli.SnakeCommand;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.store.ReplayFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class TournamentCommandTest {
    private static final AtomicInteger CLOSED = new AtomicInteger();

    @TempDir
    Path folder;

    private StringWriter out;
    private StringWriter err;

    public static final class Quitter implements BotProvider, Bot, AutoCloseable {
        @Override
        public String name() {
            return "quitter";
        }

        @Override
        public Bot create() {
            return new Quitter();
        }

        @Override
        public Direction choose(GameView game, int player) {
            throw new IllegalStateException("no idea");
        }

        @Override
        public void close() {
            CLOSED.incrementAndGet();
        }
    }

    private int run(String flags, String... more) {
        out = new StringWriter();
        err = new StringWriter();
        return SnakeCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.concat(Stream.of(("tournament " + flags).split(" ")), Stream.of(more))
                        .toArray(String[]::new));
    }

    private List<String> rows(String flags, String... more) {
        assertThat(run("--format csv " + flags, more)).as(err::toString).isZero();
        return out.toString().lines().skip(1).toList();
    }

    @Test
    void theStrongerBotLeadsHoweverManyThreadsPlay() {
        String flags = "--bot easy --bot hard --size 10x10 --games 20 --threads ";
        List<String> rows = rows(flags + 1);

        assertThat(rows.get(0)).matches("hard,20,(1[5-9]|20),.*");
        assertThat(rows(flags + 5)).isEqualTo(rows);
    }

    @Test
    void aBotAgainstItselfWinsAsOftenAsItLoses() {
        List<String> rows = rows("--bot medium --bot medium --size 9x9 --games 20");

        assertThat(rows.get(1)).isEqualTo(rows.get(0).replace("medium", "medium (2)"));
    }

    @Test
    void inARoundEachBotHasEachSeatEquallyOften() {
        Schedule schedule = new Schedule(4, 3);
        List<List<Integer>> round = LongStream.range(0, schedule.gamesInARound())
                .mapToObj(schedule::seating)
                .toList();

        assertThat(round).hasSize(12).doesNotHaveDuplicates();
        IntStream.range(0, 3)
                .forEach(seat -> assertThat(
                                round.stream().map(seating -> seating.get(seat)).sorted())
                        .containsExactly(0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3));
        assertThat(List.of(schedule.round(11), schedule.round(12))).containsExactly(0L, 1L);
    }

    @Test
    void startsVaryWithTheSeedEvenInAMaze() {
        Rules maze = Preset.MAZES.rules();

        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> RandomStarts.apply(maze, 8, seed).starts()))
                .doesNotHaveDuplicates()
                .allMatch(starts -> starts.size() == 8);
    }

    @Test
    void theTickLimitIsADrawAndRecordedGamesNameTheirBots() {
        assertThat(run("--bot hard --bot medium --games 2 --seed 7 --max-ticks 2 --format json", "--record=" + folder))
                .isZero();

        JsonObject results = JsonParser.parseString(out.toString()).getAsJsonObject();
        assertThat(results.getAsJsonArray("games").get(1))
                .isEqualTo(JsonParser.parseString(
                        "{game: 2, seed: 7, bots: [medium, hard], places: [1, 1], ending: tick-limit, ticks: 2}"));
        assertThat(results.getAsJsonArray("bots").asList().stream().map(JsonElement::getAsJsonObject))
                .allMatch(bot -> bot.get("drawn").getAsInt() == 2);
        Replay replay = ReplayFiles.read(folder.resolve("game-2.replay"));
        assertThat(replay.verify().mismatch()).isEmpty();
        assertThat(replay.notes()).containsEntry("bot-0", "medium");
    }

    @Test
    void aBotThatThrowsLosesAndIsClosed() throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(BotProvider.class.getName()), Quitter.class.getName());

        assertThat(rows("--bot quitter --bot easy --edges wrap --games 4", "--plugins=" + folder))
                .satisfiesExactly(
                        winner -> assertThat(winner).startsWith("easy,4,4,0,0,0,"),
                        loser -> assertThat(loser).startsWith("quitter,4,0,0,4,4,"));
        assertThat(err.toString()).contains("quitter's game with seed 1 is lost", "no idea");
        assertThat(CLOSED).hasValue(4);
    }

    @Test
    void aServedBotPlaysAsItDoesByNameAndAnAbsentOneIsOneLine() throws IOException {
        String flags = "--battlesnake royale --size 7x7 --games 4 --move-timeout 20000 --bot easy --bot ";
        String name;
        try (BotServer server = BotServer.of(Rival.MEDIUM::create).start(0)) {
            name = "localhost:" + server.address().getPort();
            assertThat(rows(flags + "http://" + name).stream().map(row -> row.replace(name, "medium")))
                    .isEqualTo(rows(flags + "medium"));
        }
        assertThat(run(flags + "http://" + name)).isEqualTo(1);
        assertThat(err.toString()).isEqualToIgnoringNewLines("snake: no Battlesnake at " + name + ": cannot connect");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --games 5                                        | from 2 to 16 bots
            --bot hard --players 3                           | --players must be at most 2
            --bot hard --bot medium --players 2 --games 2    | --games must be at least 3
            --bot http://localhost:1                         | add --battlesnake
            --bot http:// --battlesnake standard             | is not an address
            --bot hard --battlesnake solo                    | solo is for one snake
            --bot hard --battlesnake royal                   | royale
            --bot hard --battlesnake standard --size 9x8     | square
            --bot hard --battlesnake standard --preset retro | only --size
            """)
    void aMistakeGetsAPlainLineAndNoResults(String flags, String message) {
        assertThat(run("--bot easy " + flags)).isEqualTo(2);
        assertThat(err.toString()).startsWith("snake: ").contains(message);
        assertThat(out.toString()).isEmpty();
    }
}
