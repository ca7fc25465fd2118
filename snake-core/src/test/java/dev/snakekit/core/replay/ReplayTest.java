package dev.snakekit.core.replay;

import static dev.snakekit.core.Direction.DOWN;
import static dev.snakekit.core.Direction.LEFT;
import static dev.snakekit.core.Direction.RIGHT;
import static dev.snakekit.core.Direction.UP;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.FormatException;
import dev.snakekit.core.Level;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final String TEXT = """
            snakekit replay 1
            size: 20 16
            edges: walls
            start: 5,8 right 3
            speed: linear 150 2 70
            tail: loose
            food: 1
            points: 1
            bonus: 120 70
            kinds: 30,2 20,3 20,4 20,5 10,10
            seed: 3
            ticks: 11
            result: score 0, length 3, hit_wall
            moves: R2U9
            end
            """;

    private static final Direction[] CIRCLE = {RIGHT, DOWN, LEFT, UP};

    private static Replay read(String text) {
        return Replay.read("a", text);
    }

    private static void assertRefused(String from, String to, String message) {
        assertThatThrownBy(() -> read(TEXT.replace(from, to)))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(message);
    }

    private static Recorder onAHugeBoard() {
        return new Recorder(Rules.builder().board(Board.wrapping(1024, 1024)).build(), 1);
    }

    @Test
    void turningBackIsRecordedAsGoingStraightOn() {
        Recorder recorder = new Recorder(Preset.CLASSIC.rules(), 3);
        recorder.step(RIGHT);
        recorder.step(LEFT);
        while (!recorder.game().isOver()) {
            recorder.step(UP);
        }
        assertThat(recorder.replay().toText()).isEqualTo(TEXT);
        assertThat(read(TEXT).outcome(0)).isEqualTo(Outcome.HIT_WALL);
        assertThatThrownBy(() -> recorder.step(UP)).isInstanceOf(IllegalStateException.class);
        assertThat(recorder.replay()).isEqualTo(read(TEXT));
    }

    @Test
    void aFalseClaimIsFoundAndCannotBeResumed() {
        Replay boast = read(TEXT.replace("score 0", "score 90"));
        assertThat(boast.verify().mismatch())
                .contains(
                        "the moves give score 0, length 3, hit_wall, but the replay claims score 90, length 3, hit_wall");
        assertThatIllegalArgumentException().isThrownBy(() -> Recorder.resume(boast));
        assertThat(read(TEXT.replace("length 3", "length 4")).verify().holds()).isFalse();
        assertThat(read(TEXT.replace("hit_wall", "hit_self")).verify().holds()).isFalse();
    }

    @Test
    void movesAfterTheEndAreFoundAndNotPlayed() {
        Replay replay = read(TEXT.replace("ticks: 11", "ticks: 12").replace("U9", "U10"));
        assertThat(replay.verify().mismatch()).contains("the game ends on tick 11, but the replay claims 12 ticks");
        Playback playback = new Playback(replay);
        playback.seek(10);
        assertThat(playback.step()).isTrue();
        assertThat(playback.step()).isFalse();
    }

    @Test
    void aReplayInAMailReadsTheSame() {
        assertThat(read("Hi,\nSnakekit replays are neat: look!\n\n" + TEXT + "-- \nSent from my phone"))
                .isEqualTo(read(TEXT));
        assertThat(read(TEXT.replace("R2U9", "r2\n# the fatal part\nMoves = u4 u5")))
                .isEqualTo(read(TEXT));
    }

    @Test
    void aQuotedReplayReadsTheSameUnlessTheAnswerBringsItsOwn() {
        for (String mark : new String[] {"> ", ">", "> > ", ">>\u00A0"}) {
            String quoted = ("Look!\n\n" + TEXT.replace("seed", "\nseed")).replaceAll("(?m)^", mark);
            assertThat(read("You wrote:\n" + quoted + "Well played")).isEqualTo(read(TEXT));
            String own = TEXT.replace("seed: 3", "seed: 4");
            assertThat(read(quoted + own)).isEqualTo(read(own));
            assertThat(read(own + quoted)).isEqualTo(read(own));
        }
    }

    @Test
    void aMailsEncodingMattersOnlyWithinTheReplay() {
        String header = "Content-Transfer-Encoding: quoted-printable\n\nGr=FC\u001Ae\n";
        assertThat(read(header + TEXT)).isEqualTo(read(TEXT));
        assertThatThrownBy(() -> read(header + TEXT.replace("size", "note: daily =3D 2027-01-04\nsize")))
                .hasMessageContaining("a:5:1: the mail is encoded as quoted-printable");
        assertRefused("start", "level: Caf\u001A\nstart", "a:4:11: this character is not UTF-8");
    }

    @Test
    void errorsGiveLineAndColumn() {
        assertRefused(TEXT, "", "a:1:1: the file is empty");
        assertRefused("snakekit", "other", "a:1:1: not a replay");
        assertRefused("20 16", "20 1025", "a:2:7: board height must be from 2 to 1024, not 1025");
        assertRefused("5,8", "25,8", "a:4:1: start (25, 8) is off the 20x16 board");
        assertRefused("150 2", "0 2", "a:5:8: interval must be positive");
        assertRefused("tail: loose\n", "", "a:6:1: expected 'tail:', not 'food: 1'");
        assertRefused("ticks: 11", "ticks: 1000000001", "a:12:8: the number of ticks must be from 0 to 1000000000");
        assertRefused("U9", "X9", "a:14:10: expected one of the letters URDL");
        assertRefused("U9", "U8", "a:14:1: there are 10 moves, not the 11 expected");
        assertRefused("U9", "U" + "9".repeat(30), "a:14:8: there are more moves than the 11 expected");
        assertRefused("end\n", "end\n" + TEXT, "a:16:18: a file holds one replay");
    }

    @Test
    void aNewerVersionIsNamedWhateverFollows() {
        assertThatThrownBy(() -> read("snakekit replay 3\n???"))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        fault -> assertThat(fault.isNewerVersion()).isTrue())
                .hasMessageContaining("newer version");
    }

    @Test
    void theLevelAndItsNameSurvive() {
        Level maze = Level.builtIn().get(2);
        Level level = new Level("# \"Mine\": 1", "Me", maze.board(), maze.starts());
        Rules.Builder rules = Rules.builder().level(level).wrap(true).players(2);
        for (Rules played :
                new Rules[] {rules.build(), rules.players(1).randomStart(2).build()}) {
            Rules read = read(new Recorder(played, 1).replay().toText()).rules();
            assertThat(read).isEqualTo(played);
            assertThat(read.level().map(Level::name)).contains(level.name());
            assertThat(read.level().map(Level::author)).contains("Me");
        }
    }

    @Test
    void aCustomSpeedIsStoredAsTheIntervalsItGave() {
        SpeedPolicy wobbly = food -> ofMillis(100 + 50 * (food % 2)).plusNanos(food);
        Recorder recorder = new Recorder(Rules.builder().speed(wobbly).build(), 1);
        for (Bot bot = new Autopilot(); recorder.game().foodEaten() < 3; ) {
            recorder.step(bot.choose(recorder.game(), 0));
        }
        String text = recorder.replay().toText();
        assertThat(text).contains("\nintervals: 100 150.000001 100.000002 150.000003\n");
        assertThat(read(text).toText()).isEqualTo(text);
        assertThat(read(text).verify().game().interval()).isEqualTo(Duration.ofNanos(150_000_003));
    }

    @Test
    void notesAreKeptSafeAndCarryOverToAResumedGame() {
        Replay noted = read(TEXT).withNotes(Map.of("by", "a\nend\033", "empty", ""));
        assertThat(Recorder.resume(read(noted.toText())).replay().notes())
                .isEqualTo(Map.of("by", "a end", "empty", ""));
        assertThatIllegalArgumentException().isThrownBy(() -> noted.withNotes(Map.of("two words", "")));
    }

    @Test
    void aLongStraightGameOnAHugeBoardTakesAFewLines() {
        Recorder recorder = onAHugeBoard();
        for (int tick = 0; tick < 3_000_000; tick++) {
            recorder.step(RIGHT);
        }
        assertThat(recorder.replay().toText()).hasSizeLessThan(250).contains("moves: R3000000\n");
    }

    @Test
    void seekingOnAHugeBoardLandsOnTheRightTick() {
        Recorder recorder = onAHugeBoard();
        Cell start = recorder.game().snake().head();
        for (int tick = 0; tick < 1_000_000; tick++) {
            recorder.step(RIGHT);
        }
        Playback playback = new Playback(recorder.replay());
        for (int tick : new int[] {700_000, 699_999, 695_904, 695_903, 20, 999_999, 990_000, 1_000_000}) {
            playback.seek(tick);
            assertThat(playback.game().ticks()).isEqualTo(tick);
            assertThat(playback.game().snake().head()).isEqualTo(new Cell((start.x() + tick) % 1024, start.y()));
        }
    }

    @Test
    void aGameThatOutgrowsAReplayPlaysOnAndKeepsWhatFitted() {
        Recorder recorder = onAHugeBoard();
        for (int tick = 0; tick < Replay.MAX_MOVE_TEXT + 10; tick++) {
            recorder.step(CIRCLE[tick % 4]);
        }
        assertThat(recorder.isFull()).isTrue();
        assertThat(recorder.game().ticks()).isEqualTo(Replay.MAX_MOVE_TEXT + 10);
        Replay kept = read(recorder.replay().toText());
        assertThat(kept.ticks()).isBetween(Replay.MAX_MOVE_TEXT - 100L, (long) Replay.MAX_MOVE_TEXT);
        assertThat(kept.verify().holds()).isTrue();
    }

    @Test
    void moreMovesThanTheLimitAreRefused() {
        String line = "RU".repeat(Replay.MAX_MOVE_TEXT / 16 + 1);
        String text = TEXT.replace("ticks: 11", "ticks: " + 8 * line.length());
        assertThatThrownBy(() -> read(text.replace("moves: R2U9\n", ("moves: " + line + "\n").repeat(8))))
                .hasMessageContaining("too many moves");
        assertThatThrownBy(() -> read(text.replace("R2U9", line.repeat(2)))).hasMessageContaining("too long");
    }

    @Test
    void seekingInALongGameShowsWhatWasPlayed() {
        Rules rules = Rules.builder()
                .board(Board.walled(24, 24))
                .start(new Cell(0, 0), RIGHT, 1)
                .build();
        Recorder recorder = new Recorder(rules, 1);
        Map<Long, String> boards = new HashMap<>();
        long[] ticks = {12_289, 0, 4096, 4095, 8192, 8191, 12_288, 1, 9000, 4097};
        for (long tick : ticks) {
            boards.put(tick, "");
        }
        for (Bot bot = new Autopilot(); recorder.game().ticks() < 13_000; ) {
            boards.computeIfPresent(
                    recorder.game().ticks(), (tick, blank) -> recorder.game().toString());
            recorder.step(bot.choose(recorder.game(), 0));
        }
        Playback playback = new Playback(recorder.replay());
        for (long tick : ticks) {
            playback.seek(tick);
            assertThat(playback.game().ticks()).isEqualTo(tick);
            assertThat(playback.game()).hasToString(boards.get(tick));
        }
        playback.seek(Long.MAX_VALUE);
        assertThat(playback.game()).hasToString(recorder.game().toString());
    }
}
