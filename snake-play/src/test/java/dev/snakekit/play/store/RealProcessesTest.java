package dev.snakekit.play.store;

import static dev.snakekit.play.store.Games.RULES;
import static dev.snakekit.play.store.Games.files;
import static dev.snakekit.play.store.Games.finished;
import static dev.snakekit.play.store.Games.problems;
import static dev.snakekit.play.store.Games.scores;
import static dev.snakekit.play.store.Games.unfinished;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.data.StoredGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Nothing is lost when programs run at once, are killed, or cannot write. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RealProcessesTest {
    /** Each costs the start of a JVM; {@code .ci/run} asks for a hundred. */
    private static final int KILLS = Integer.getInteger("kills", 10);

    @TempDir
    Path folder;

    @BeforeEach
    void anEarlierRunLeftOneOfEach() {
        try (Store store = Store.open(folder)) {
            StoreAccess.contents(store).scores().add(finished(150));
            StoreAccess.contents(store).saves().newSlot().save(unfinished(150));
            store.changeSettings(Map.of("theme", "light"));
        }
    }

    @Test
    void twoGamesEndingAtOnceKeepBothScoresSavesAndSettings() throws IOException {
        try (OtherProgram one = new OtherProgram(folder);
                OtherProgram two = new OtherProgram(folder)) {
            assertThat(List.of(one.ask("scores"), two.ask("scores"))).containsOnly("[150]");
            one.tell("end 1");
            two.tell("end 2");
            assertThat(List.of(one.answer(), two.answer())).allMatch(answer -> answer.startsWith("0 problems"));
        }
        try (Store store = Store.open(folder)) {
            assertThat(scores(Games.table(store, RULES))).containsExactly(150, 2, 1);
            assertThat(scores(Games.saves(store))).containsExactlyInAnyOrder(150, 2, 1);
            assertThat(store.settings()).containsOnlyKeys("theme", "from-1", "from-2");
        }
    }

    @Test
    void aSaveIsNotOfferedWhileAnotherProgramPlaysItAndIsOnceThatIsKilled() throws IOException {
        try (Store store = Store.open(folder)) {
            StoredGame save = Games.saves(store).get(0);
            try (OtherProgram other = new OtherProgram(folder)) {
                assertThat(other.ask("claim")).isEqualTo("true");
                assertThat(Games.saves(store)).isEmpty();
                assertThat(Games.claim(store, save)).isEmpty();
            }
            assertThat(Games.claim(store, save)).isPresent();
            try (Store second = Store.open(folder);
                    OtherProgram other = new OtherProgram(folder)) {
                assertThat(Games.saves(second)).isEmpty();
                assertThat(other.ask("claim")).isEqualTo("false");
            }
        }
    }

    @Test
    void aSmallHeapListsManySavesOnTheLargestBoard() throws IOException {
        Rules largest = Rules.builder().board(Board.walled(1024, 1024)).build();
        String save = new Recorder(largest, 1).replay().toText();
        for (int copy = 0; copy < 30; copy++) {
            Files.writeString(folder.resolve("saves/" + copy + ".replay"), save);
        }
        try (OtherProgram other = new OtherProgram(folder)) {
            assertThat(other.ask("saves")).isEqualTo("31");
        }
    }

    @Test
    void killsDuringWritesDamageNothing() throws IOException {
        Random random = new Random(1);
        try (Store store = Store.open(folder)) {
            for (int killed = 0; killed < KILLS; killed += 2) {
                try (OtherProgram one = new OtherProgram(folder);
                        OtherProgram two = new OtherProgram(folder)) {
                    one.tell("churn " + (killed + 1));
                    two.tell("churn " + (killed + 2));
                    assertThat(List.of(one.answer(), two.answer())).containsOnly("written");
                    // Spreads the kills over the moments of a write.
                    LockSupport.parkNanos(random.nextInt(3_000_000));
                }
                assertThat(scores(Games.saves(store)))
                        .containsExactlyInAnyOrderElementsOf(
                                IntStream.concat(IntStream.of(150), IntStream.rangeClosed(1, killed + 2))
                                        .boxed()
                                        .toList());
                assertThat(scores(Games.table(store, RULES))).startsWith(150, killed + 2);
                assertThat(store.settings()).containsOnlyKeys("theme", "round");
                assertThat(problems(store)).isEmpty();
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskGivesOneMessageAndLosesNoEarlierFile() throws IOException {
        assertCannotWrite("sh", "-c", "ulimit -f 0 && exec \"$@\"", "sh");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFolderGivesOneMessageAndLosesNoEarlierFile() throws IOException {
        List<Path> all = files(folder, "");
        all.forEach(path -> path.toFile().setWritable(false, false));
        try {
            if (Files.isWritable(folder)) {
                // Permissions bind root only once it has given up this capability.
                assumeTrue(Files.isExecutable(Path.of("/usr/bin/setpriv")), "root needs setpriv for this test");
                assertCannotWrite("/usr/bin/setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override");
            } else {
                assertCannotWrite();
            }
        } finally {
            all.forEach(path -> path.toFile().setWritable(true));
        }
    }

    private void assertCannotWrite(String... launcher) throws IOException {
        List<Path> before = files(folder, "");
        try (OtherProgram other = new OtherProgram(folder, launcher)) {
            assertThat(other.ask("end 7")).isEqualTo("1 problems, scores [150, 7]");
        }
        assertThat(files(folder, "")).containsExactlyInAnyOrderElementsOf(before);
        try (Store store = Store.open(folder)) {
            assertThat(scores(Games.table(store, RULES))).containsExactly(150);
            assertThat(scores(Games.saves(store))).containsExactly(150);
            assertThat(store.settings()).containsOnlyKeys("theme");
        }
    }
}
