package dev.snakekit.play.settings;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Board;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.play.session.StoredSettings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SettingsTest {
    private static final Level OWN_CROSS = Level.read("cross.level", "name: Cross\nedges: wrap\nmap:\n..>.\n....\n");

    private final Settings defaults = Settings.defaults(() -> List.of(OWN_CROSS));

    @ParameterizedTest
    @EnumSource
    void aPresetLeftAloneHasExactlyItsRules(Preset preset) {
        Settings changed = defaults.withText(Option.SIZE, "9x9")
                .withText(Option.SPEED, "hard")
                .with(Option.FOODS, 4);
        assertThat(changed.with(Option.PRESET, preset).rules()).isEqualTo(preset.rules());
    }

    @Test
    void aSpeedScalesThePresetsCurve() {
        assertThat(defaults.withText(Option.SPEED, "300 ms").rules().speed())
                .isEqualTo(SpeedPolicy.linear(ofMillis(300), ofMillis(4), ofMillis(140)));
        assertThat(defaults.with(Option.SPEED_UP, false).rules().speed())
                .isEqualTo(SpeedPolicy.constant(ofMillis(150)));
        assertThat(defaults.with(Option.PRESET, Preset.MOBILE)
                        .with(Option.SPEED_UP, true)
                        .rules()
                        .speed())
                .isEqualTo(Preset.CLASSIC.rules().speed());
    }

    @Test
    void aSizeReplacesALevel() {
        assertThat(defaults.with(Option.PRESET, Preset.MAZES)
                        .withText(Option.SIZE, "12 X 9")
                        .rules()
                        .board())
                .isEqualTo(Board.walled(12, 9));
    }

    @Test
    void aUsersLevelNamedLikeABuiltInOneCanStillBeChosen() {
        assertThat(defaults.withText(Option.LEVEL, "cross (2)").rules().board()).isEqualTo(OWN_CROSS.board());
    }

    @Test
    void whatIsStoredReadsBackTheSame() {
        Settings chosen = defaults.with(Option.PRESET, Preset.RETRO)
                .withText(Option.LEVEL, "slalom")
                .with(Option.EDGES, true)
                .withText(Option.SPEED, "77")
                .with(Option.MODE, Mode.VERSUS)
                .with(Option.PEOPLE, 2)
                .with(Option.BOTS, 2)
                .withKey("up", "é");
        Map<String, String> stored = chosen.changesSince(defaults);
        Settings read = StoredSettings.addTo(defaults, stored, problem -> {
            throw new AssertionError(problem);
        });
        assertThat(read.rules()).isEqualTo(chosen.rules());
        assertThat(read.text(Option.key(Action.UP))).isEqualTo("é");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            preset | clasic   | Did you mean 'classic'?
            preset | zzz      | Choose from: classic, pocket
            level  | fortres  | Did you mean 'Fortress'?
            size   | 20       | WIDTHxHEIGHT
            size   | 1x2000   | board width must be from 2 to 1024, not '1'
            speed  | 0        | from 1 to 5000, not '0'
            speed  | fast     | Choose from: easy, normal
            foods  | many     | not 'many'
            bots   | 4        | from 1 to 3
            key-up | up       | one character
            """)
    void aWrongValueIsRefusedByName(String name, String text, String message) {
        Option<?> option = Option.ALL.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaults.withText(option, text))
                .withMessageContaining(message);
    }
}
