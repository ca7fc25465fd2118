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
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.data.Headings;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.data.StoredGame;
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
            StoreAccess.contents(store).scores().add(finished(score));
        }
        StoreAccess.contents(store).scores().add(finished(12).withNotes(Map.of("by", "a latecomer")));
        assertThat(scores(Games.table(store, RULES))).containsExactly(12, 12, 11, 10, 9, 8, 7, 6, 5, 4);
        assertThat(Games.replay(store, Games.table(store, RULES).get(0))).isEqualTo(finished(12));
        assertThat(Games.best(store)).isEqualTo(12);
    }

    @Test
    void otherRulesAndEachDayHaveTheirOwnTables() {
        Rules faster =
                RULES.toBuilder().speed(SpeedPolicy.constant(ofMillis(80))).build();
        Rules shifted =
                RULES.toBuilder().start(new Cell(1, 0), Direction.RIGHT, 1).build();
        Map<String, String> day = Map.of("daily", "2027-01-02");
        StoreAccess.contents(store).scores().add(finished(1));
        StoreAccess.contents(store).scores().add(finished(faster, 2));
        StoreAccess.contents(store).scores().add(finished(shifted, 3));
        StoreAccess.contents(store).scores().add(finished(4).withNotes(day));
        assertThat(scores(Games.table(store, RULES))).containsExactly(1);
        assertThat(Games.best(store)).isEqualTo(1);
        assertThat(scores(Games.table(store, faster))).containsExactly(2);
        assertThat(scores(Games.table(store, shifted))).containsExactly(3);
        assertThat(scores(Games.table(store, RULES, day))).containsExactly(4);
        assertThat(Games.table(store, RULES, Map.of("daily", "2027-01-03"))).isEmpty();
        assertThat(Games.tables(store)).map(table -> table.get(0).score()).containsExactly(4, 3, 1, 2);
    }

    @Test
    void onlyAPersonsFinishedVerifiedGameAtABuiltInSpeedCounts() {
        StoreAccess.contents(store).scores().add(unfinished(3));
        StoreAccess.contents(store).scores().add(finished(3).withNotes(Map.of("autopilot", "used")));
        StoreAccess.contents(store)
                .scores()
                .add(finished(RULES.toBuilder().speed(food -> ofMillis(150)).build(), 3));
        StoreAccess.contents(store)
                .scores()
                .add(Replay.read("a", finished(3).toText().replace("score 3", "score 300")));
        assertThat(Games.tables(store)).isEmpty();
        assertThat(problems(store)).singleElement().asString().contains("claims score 300");
    }

    @Test
    void aSaveIsListedOnceItIsNoLongerPlayed() {
        Saves.Slot first = StoreAccess.contents(store).saves().newSlot();
        Saves.Slot second = StoreAccess.contents(store).saves().newSlot();
        second.save(unfinished(1));
        first.save(unfinished(2));
        second.save(unfinished(3));
        assertThat(Games.saves(store)).isEmpty();
        first.release();
        second.release();
        second.save(unfinished(4));
        assertThat(scores(Games.saves(store))).containsExactly(3, 2);
    }

    @Test
    void aSaveCanBeClaimedOnceAndOnlyAsItWasListed() {
        Saves.Slot slot = StoreAccess.contents(store).saves().newSlot();
        slot.save(unfinished(1));
        slot.release();
        StoredGame listed = Games.saves(store).get(0);
        Saves.Slot again = Games.claim(store, listed).orElseThrow();
        assertThat(Games.claim(store, listed)).isEmpty();
        again.save(unfinished(2));
        again.release();
        assertThat(Games.claim(store, listed)).isEmpty();
        StoreAccess.contents(store).saves().delete(listed).await();
        assertThat(scores(Games.saves(store))).containsExactly(2);
        StoreAccess.contents(store).saves().delete(Games.saves(store).get(0)).await();
        assertThat(Games.saves(store)).isEmpty();
    }

    @Test
    void aScoreCannotBeDiscardedAsASave() {
        StoreAccess.contents(store).scores().add(finished(1));
        StoreAccess.contents(store)
                .saves()
                .delete(Games.table(store, RULES).get(0))
                .await();
        assertThat(Games.table(store, RULES)).hasSize(1);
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
        assertThat(Headings.of(rules.build())).hasToString("classic");
        assertThat(Headings.of(rules.board(Board.wrapping(20, 16)).build())).hasToString("classic, open edges");
        rules.level(Level.builtIn().get(2))
                .speed(SpeedPolicy.constant(ofMillis(120)))
                .foodCount(3);
        assertThat(Headings.of(rules.build())).hasToString("Cross, mazes, 3 foods");
        assertThat(Headings.of(
                        new Recorder(Preset.CLASSIC.rules(), 1).replay().withNotes(Map.of("daily", "2027-01-02"))))
                .hasToString("daily 2027-01-02");
    }
}
