package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Board;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.settings.Size;
import dev.snakekit.play.settings.Speed;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class MenuTest {
    private final Store store = Store.inMemory();

    private Arcade.Builder arcade() {
        return Arcade.builder().store(store).seed(1);
    }

    @Test
    void theKeyboardAloneChoosesAPreset() {
        Player player =
                new Player(arcade()).press(ESCAPE, DOWN, DOWN, DOWN, DOWN, DOWN, ENTER, DOWN, RIGHT, ESCAPE, ESCAPE);
        assertThat(player.scene().field().board()).isEqualTo(Board.walled(10, 10));
    }

    @Test
    void thePointerSelectsAndStepsBothWays() {
        Player player = new Player(arcade()).press(ESCAPE).pick("Custom").press(new Input.Hover(3));
        assertThat(player.panel().menu().selected()).isEqualTo(3);
        assertThat(player.press(new Input.Pick(3, -1)).item("Size").value()).isEqualTo("15x12");
    }

    @Test
    void aLevelIsPreviewed() {
        Player player = new Player(arcade()).press(ESCAPE).pick("Custom").set("Level", "Cross");
        assertThat(player.panel().preview().orElseThrow().board().isWall(20, 15))
                .isTrue();
        assertThat(player.item("Size").value()).isEqualTo("40x30");
    }

    @Test
    void rulesNeverChangeInMidGame() {
        Player player = new Player(arcade())
                .press(RIGHT)
                .tick()
                .press(ESCAPE)
                .pick("Custom")
                .set("Edges", "wrap")
                .press(ESCAPE)
                .pick("Settings")
                .set("Theme", "light")
                .press(ESCAPE);
        assertThat(player.pick("Resume").scene().theme()).isEqualTo(Theme.LIGHT);
        assertThat(player.untilPanel().text()).contains("hit the wall");
        assertThat(player.press(ENTER).scene().field().board().wraps()).isTrue();
    }

    @Test
    void choicesAreRememberedButOverridesAreNot() {
        Player first = new Player(arcade().settings(settings -> settings.with(Option.THEME, Theme.LIGHT)));
        first.press(ESCAPE).pick("Custom").set("Foods", "5");
        Scene next = new Player(arcade()).scene();
        assertThat(next.field().food()).hasSize(5);
        assertThat(next.theme()).isEqualTo(Theme.DARK);
    }

    @Test
    void aChoiceThatNeedsAnOverrideIsNotRemembered() {
        Player first = new Player(arcade().settings(
                        settings -> settings.with(Option.MODE, Mode.VERSUS).with(Option.PEOPLE, 2)));
        first.press(ESCAPE).pick("Versus").set("Bots", "1").set("Bots", "0");
        assertThat(new Player(arcade()).scene().notice()).isEmpty();
    }

    @Test
    void anUnreadableSettingIsNamedAndTheOthersStillCount() {
        store.changeSettings(Map.of("theme", "lihgt", "foods", "3"));
        Player player = new Player(arcade());
        assertThat(player.scene().notice()).contains("lihgt", "Did you mean 'light'?");
        assertThat(player.scene().field().food()).hasSize(3);
        assertThat(player.pass(10_000).scene().notice()).isEmpty();
    }

    @Test
    void settingsThatCannotBePlayedTogetherAreSetAside() {
        store.changeSettings(Map.of("preset", "pocket", "size", "2x2", "theme", "light"));
        Scene scene = new Player(arcade()).scene();
        assertThat(scene.notice()).contains("set aside", "2x2");
        assertThat(scene.theme()).isEqualTo(Theme.LIGHT);
        assertThat(scene.field().board()).isEqualTo(Board.walled(20, 16));
    }

    @Test
    void helpExplainsRulesKeysAndEachFood() {
        Player player = new Player(arcade()).press(ESCAPE).pick("Help");
        assertThat(player.text()).contains("The edges kill", "Portal");
        assertThat(player.press(RIGHT).text()).contains("WASD", "Autopilot");
        assertThat(player.press(RIGHT).text()).contains("Apple", "Cherries", "Grapes", "Banana", "Gem", "10 points");
    }

    @Test
    void theDailyGameFollowsTheUtcDateAlone() {
        Field auckland = daily("2027-03-04T23:30:00Z", "Pacific/Auckland");
        store.changeSettings(Map.of("preset", "rush", "foods", "3"));
        assertThat(daily("2027-03-04T00:30:00Z", "America/Lima")).isEqualTo(auckland);
        assertThat(daily("2027-03-05T00:30:00Z", "America/Lima")).isNotEqualTo(auckland);
    }

    private Field daily(String instant, String zone) {
        return new Player(arcade().calendar(Clock.fixed(Instant.parse(instant), ZoneId.of(zone)))
                        .settings(settings -> settings.with(Option.MODE, Mode.DAILY)))
                .scene()
                .field();
    }

    @Test
    void aTypedValueStepsToItsNeighbours() {
        store.changeSettings(Map.of("size", "35x25"));
        assertThat(new Player(arcade())
                        .press(ESCAPE)
                        .pick("Custom", "Size")
                        .item("Size")
                        .value())
                .isIn("30x30", "40x30");
    }

    @Test
    void aStoredKeyThatAnotherActionHadLeavesThatOneAKey() {
        store.changeSettings(Map.of("key-left", "q"));
        Player player = new Player(arcade().canQuit(true));
        assertThat(player.press(ESCAPE).item("Quit").value()).isEqualTo("A");
    }

    @Test
    void oneMessageNamesEachUnknownSettingWithTheNearestKnownOne() {
        store.changeSettings(Map.of("sise", "30x20", "speed_up", "off", "volume", "3", "foods", "3"));
        Player player = new Player(arcade());
        assertThat(player.scene().notice())
                .isEqualTo(
                        "Settings: unknown 'sise' (did you mean 'size'?), 'speed_up' (did you mean 'speed-up'?), 'volume'");
        assertThat(player.pass(7000).scene().notice()).isEmpty();
        assertThat(player.scene().field().food()).hasSize(3);
    }

    @Test
    void aSettingOutOfRangeIsRefusedAtBuilding() {
        List<UnaryOperator<Settings>> mistakes = List.of(
                settings -> settings.with(Option.PEOPLE, 0),
                settings -> settings.with(Option.PEOPLE, 3),
                settings -> settings.with(Option.BOTS, 0),
                settings -> settings.with(Option.ROUNDS, -1),
                settings -> settings.with(Option.FOODS, 0),
                settings -> settings.with(Option.SIZE, new Size(1, 9)),
                settings -> settings.with(Option.SPEED, new Speed(0)));
        for (UnaryOperator<Settings> mistake : mistakes) {
            assertThatIllegalArgumentException()
                    .isThrownBy(arcade().settings(mistake)::build)
                    .withMessageContaining("must be from");
        }
    }

    @Test
    void theMenuOffersFullScreenOnlyInAWindowOfItsOwn() {
        Player player = new Player(arcade()).press(ESCAPE).pick("Settings");
        assertThat(player.labels()).doesNotContain("Full screen");
        assertThat(player.press(Input.Signal.OWN_WINDOW)
                        .pick("Full screen")
                        .arcade
                        .isFullScreen())
                .isTrue();
        assertThat(player.press(Input.Key.F11).item("Full screen").value()).isEqualTo("off");
    }

    @Test
    void aPageHasTheNameOfTheLineThatOpensIt() {
        assertThat(new Player(arcade()).press(ESCAPE).pick("Custom game").title())
                .isEqualTo("Custom game");
        assertThat(new Player(arcade())
                        .press(ESCAPE)
                        .pick("Versus", "Board and speed")
                        .title())
                .isEqualTo("Board and speed");
    }
}
