package dev.snakekit.play.store;

import static dev.snakekit.play.store.Games.RULES;
import static dev.snakekit.play.store.Games.finished;
import static dev.snakekit.play.store.Games.problems;
import static dev.snakekit.play.store.Games.scores;
import static dev.snakekit.play.store.Games.unfinished;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.replay.Replay;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a store does whether or not it has a folder. */
@ParameterizedClass(name = "in memory: {0}")
@ValueSource(booleans = {true, false})
class StoreTest {
    @Parameter
    boolean inMemory;

    private Store store;

    @BeforeEach
    void open(@TempDir Path folder) {
        store = inMemory ? Store.inMemory() : Store.open(folder);
    }

    @AfterEach
    void nothingWentWrong() {
        store.close();
        assertThat(problems(store)).isEmpty();
    }

    @Test
    void aTableHasTheTenBestAndOfEqualScoresTheEarlierFirst() {
        for (int score : new int[] {5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6}) {
            store.addScore(finished(score));
        }
        store.addScore(finished(12).withNotes(Map.of("by", "a latecomer")));
        assertThat(scores(store.scores(RULES))).containsExactly(12, 12, 11, 10, 9, 8, 7, 6, 5, 4);
        assertThat(store.scores(RULES).get(0).replay()).isEqualTo(finished(12));
        assertThat(store.bestScore(RULES, Map.of())).isEqualTo(12);
    }

    @Test
    void otherRulesAndEachDayHaveTheirOwnTables() {
        Rules faster =
                RULES.toBuilder().speed(SpeedPolicy.constant(ofMillis(80))).build();
        Rules shifted =
                RULES.toBuilder().start(new Cell(1, 0), Direction.RIGHT, 1).build();
        Map<String, String> day = Map.of("daily", "2027-01-02");
        store.addScore(finished(1));
        store.addScore(finished(faster, 2));
        store.addScore(finished(shifted, 3));
        store.addScore(finished(4).withNotes(day));
        assertThat(scores(store.scores(RULES))).containsExactly(1);
        assertThat(store.bestScore(RULES, Map.of())).isEqualTo(1);
        assertThat(scores(store.scores(faster))).containsExactly(2);
        assertThat(scores(store.scores(shifted))).containsExactly(3);
        assertThat(scores(store.scores(RULES, day))).containsExactly(4);
        assertThat(store.scores(RULES, Map.of("daily", "2027-01-03"))).isEmpty();
        assertThat(store.scoreTables())
                .map(table -> table.get(0).replay().score(0))
                .containsExactly(4, 3, 2, 1);
    }

    @Test
    void onlyAPersonsFinishedVerifiedGameAtABuiltInSpeedCounts() {
        store.addScore(unfinished(3));
        store.addScore(finished(3).withNotes(Map.of("autopilot", "used")));
        store.addScore(finished(RULES.toBuilder().speed(food -> ofMillis(150)).build(), 3));
        store.addScore(Replay.read("a", finished(3).toText().replace("score 3", "score 300")));
        assertThat(store.scoreTables()).isEmpty();
    }

    @Test
    void aSaveIsListedOnceItIsNoLongerPlayed() {
        Store.Slot first = store.newSlot();
        Store.Slot second = store.newSlot();
        second.save(unfinished(1));
        first.save(unfinished(2));
        second.save(unfinished(3));
        assertThat(store.saves()).isEmpty();
        first.release();
        second.release();
        second.save(unfinished(4));
        assertThat(scores(store.saves())).containsExactly(3, 2);
        assertThat(store.latestSave().map(Store.Entry::replay)).contains(unfinished(3));
    }

    @Test
    void aSaveCanBeClaimedOnceAndOnlyAsItWasListed() {
        Store.Slot slot = store.newSlot();
        slot.save(unfinished(1));
        slot.release();
        Store.Entry listed = store.saves().get(0);
        Store.Slot again = store.claim(listed).orElseThrow();
        assertThat(store.claim(listed)).isEmpty();
        again.save(unfinished(2));
        again.release();
        assertThat(store.claim(listed)).isEmpty();
        store.discard(listed);
        assertThat(scores(store.saves())).containsExactly(2);
        store.discard(store.saves().get(0));
        assertThat(store.saves()).isEmpty();
    }

    @Test
    void aScoreCannotBeDiscardedAsASave() {
        store.addScore(finished(1));
        store.discard(store.scores(RULES).get(0));
        assertThat(store.scores(RULES)).hasSize(1);
    }

    @Test
    void settingsMergeAndAnEmptyValueRemovesOne() {
        store.changeSettings(Map.of("theme", "dark", "foods", "3"));
        store.changeSettings(Map.of("theme", "light", "foods", "", "size", "9x9"));
        assertThat(store.settings()).isEqualTo(Map.of("theme", "light", "size", "9x9"));
    }

    @Test
    void aHeadingNamesAPresetOrWhatSetsTheRulesApart() {
        Rules.Builder rules = Preset.CLASSIC.rules().toBuilder();
        assertThat(Store.describe(rules.build())).isEqualTo("classic");
        assertThat(Store.describe(rules.board(Board.wrapping(20, 16)).build())).isEqualTo("20x16, wrap, 150-70 ms");
        rules.level(Level.builtIn().get(2))
                .speed(SpeedPolicy.constant(ofMillis(120)))
                .foodCount(3);
        assertThat(Store.describe(rules.build())).isEqualTo("Cross, 120 ms, 3 foods");
        assertThat(Store.describe(finished(1).withNotes(Map.of("daily", "2027-01-02"))))
                .isEqualTo("daily 2027-01-02");
    }
}
