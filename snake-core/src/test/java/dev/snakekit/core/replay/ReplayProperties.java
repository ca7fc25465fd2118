package dev.snakekit.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.Game;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.Scenario;
import dev.snakekit.core.testkit.Seeded;
import dev.snakekit.core.text.Mutations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(Seeded.class)
class ReplayProperties {
    @Provide
    Arbitrary<Scenario> scenarios() {
        return Generators.scenarios(Generators.rules());
    }

    @Provide
    Arbitrary<String> damaged() {
        return Mutations.damaged(
                Arbitraries.of(RecordedGamesTest.texts().values()).filter(text -> text.length() < 900));
    }

    @Provide
    Arbitrary<UnaryOperator<String>> harmless() {
        return Mutations.harmless();
    }

    private static Replay record(Scenario scenario) {
        Recorder recorder = new Recorder(scenario.rules(), scenario.seed());
        scenario.play((before, moves, after) -> recorder.step(moves));
        return recorder.replay();
    }

    @Property
    void aReplayReadsBackEqualAndPlaysTheSameGame(@ForAll("scenarios") Scenario scenario, @ForAll String note) {
        Replay replay = record(scenario).withNotes(Map.of("about", note));
        Replay read = Replay.read("a", replay.toText());
        Game played = scenario.play();
        assertThat(read).isEqualTo(replay).hasSameHashCodeAs(replay);
        assertThat(read.isFinished()).isEqualTo(played.isOver());
        assertThat(read.verify().mismatch()).isEmpty();
        assertThat(read.verify().game()).hasToString(played.toString());
    }

    @Property(tries = 100)
    void lineEndsAndSpacesChangeNothing(
            @ForAll("scenarios") Scenario scenario, @ForAll("harmless") UnaryOperator<String> change) {
        Replay replay = record(scenario);
        assertThat(Replay.read("a", change.apply(replay.toText()))).isEqualTo(replay);
    }

    @Property(tries = 100)
    void savingAndResumingChangesNothing(
            @ForAll("scenarios") Scenario scenario, @ForAll @IntRange(min = 1, max = 9) int every) {
        Recorder[] recorder = {new Recorder(scenario.rules(), scenario.seed())};
        scenario.play((before, moves, after) -> {
            if (before.ticks() % every == 0) {
                recorder[0] =
                        Recorder.resume(Replay.read("a", recorder[0].replay().toText()));
            }
            recorder[0].step(moves);
        });
        assertThat(recorder[0].replay().toText()).isEqualTo(record(scenario).toText());
    }

    @Property(tries = 100)
    void aSnapshotDoesNotChangeAsTheGameGoesOn(@ForAll("scenarios") Scenario scenario) {
        Recorder recorder = new Recorder(scenario.rules(), scenario.seed());
        List<Replay> snapshots = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        scenario.play((before, moves, after) -> {
            snapshots.add(recorder.replay());
            texts.add(recorder.replay().toText());
            recorder.step(moves);
        });
        assertThat(snapshots.stream().map(Replay::toText).toList()).isEqualTo(texts);
    }

    @Property(tries = 100)
    void seekingShowsWhatWasPlayed(
            @ForAll("scenarios") Scenario scenario,
            @ForAll @Size(8) List<@IntRange(min = -2, max = 80) Integer> ticks) {
        List<String> boards = new ArrayList<>(List.of(scenario.start().toString()));
        scenario.play((before, moves, after) -> boards.add(after.toString()));
        Playback playback = new Playback(record(scenario));
        for (int tick : ticks) {
            playback.seek(tick);
            assertThat(playback.game()).hasToString(boards.get(Math.max(0, Math.min(tick, boards.size() - 1))));
        }
    }

    @Property(tries = 15)
    void aReplayCutOffAnywhereIsRefused(@ForAll("scenarios") Scenario scenario) {
        String text = record(scenario).toText();
        for (int length = text.indexOf('\n'); length < text.length() - 1; length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> Replay.read("a", cut))
                    .isInstanceOf(FormatException.class)
                    .hasMessageContaining("cut off");
        }
    }

    @Property(tries = 5000)
    void aDamagedFileGivesAReplayOrSaysWhere(@ForAll("damaged") String text) {
        Replay replay;
        try {
            replay = Replay.read("a", text);
        } catch (FormatException fault) {
            assertThat(fault.getMessage()).matches("a:[1-9][0-9]*:[1-9][0-9]*: \\P{Cc}+");
            return;
        }
        assertThat(replay.verify().game().ticks()).isLessThanOrEqualTo(replay.ticks());
        assertThat(Replay.read("b", replay.toText())).isEqualTo(replay);
    }
}
