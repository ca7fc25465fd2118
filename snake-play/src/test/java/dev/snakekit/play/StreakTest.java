package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Preset;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.Variants;
import dev.snakekit.play.daily.Daily;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StreakTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 3);

    private final Store store = Store.inMemory();

    private Player today() {
        Clock noon = Clock.fixed(TODAY.atTime(12, 0).toInstant(ZoneOffset.UTC), ZoneOffset.UTC);
        return new Player(Arcade.builder()
                        .store(store)
                        .calendar(noon)
                        .settings(flags -> flags.with(Option.MODE, Mode.DAILY)))
                .pass(2000);
    }

    /** Stores a game of one meal as that day's daily. */
    private void played(LocalDate day, Rules rules, long seed) {
        Recorder recorder = new Recorder(rules, seed);
        var bot = Rival.MEDIUM.create();
        while (!recorder.game().isOver()) {
            boolean fed = recorder.game().snake().score() > 0;
            recorder.step(fed ? recorder.game().snake().heading() : bot.choose(recorder.game(), 0));
        }
        Replay game = recorder.replay().withNotes(Map.of("daily", day.toString()));
        StoreAccess.contents(store).scores().add(game);
    }

    private void playedClassic(int... daysAgo) {
        for (int ago : daysAgo) {
            played(TODAY.minusDays(ago), Preset.CLASSIC.rules(), Daily.seed(TODAY.minusDays(ago)));
        }
    }

    @Test
    void theFirstReleasesDailiesCountUpToAGap() {
        assertThat(today().text()).doesNotContain("Streak");
        playedClassic(1, 2, 3, 5);
        assertThat(today().text()).contains("Streak: 3 days");
        playedClassic(0);
        assertThat(today().text()).contains("Streak: 4 days");
    }

    @Test
    void aMissedDayOrAnotherSeedEndsIt() {
        playedClassic(2, 3);
        played(TODAY.minusDays(1), Preset.CLASSIC.rules(), 7);
        assertThat(today().text()).doesNotContain("Streak");
    }

    @Test
    void todaysGameLengthensItAndGivesAResultToCopy() {
        playedClassic(1);
        Player player = today();
        List<String> copied = new ArrayList<>();
        player.arcade.setClipboard(copied::add);
        assertThat(player.eatUntil(1).untilPanel().pass(1000).text()).contains("Streak: 2 days");
        player.type("y");
        assertThat(copied).containsExactly("Snake daily 2027-01-03, runaway, shrink: 1 point. Streak: 2 days");
        assertThat(today().text()).contains("Streak: 2 days");
    }

    private record Impostor(String id, String help) implements Variant {}

    @Test
    void neitherAPlugInNorASettingChangesTheDaily() {
        store.addProviders(
                Providers.builtIn().with(new Impostor("shrink/1", "")).with(new Impostor("runaway/2", "")));
        store.changeSettings(Map.of("variant", "walls", "growth", "3", "size", "40x30"));
        Rules played = today().arcade.game().rules();
        assertThat(played).isEqualTo(Daily.rules(TODAY));
        assertThat(played.variants()).containsExactly(Variants.runaway(), Variants.shrink());
    }

    @Test
    void theAutopilotKeepsNoStreak() {
        Player player = today().type("t").pass(5000).type("t").press(ENTER);
        assertThat(player.arcade.game().snake().score()).isPositive();
        assertThat(player.untilPanel().pass(1000).text()).doesNotContain("Streak");
    }
}
