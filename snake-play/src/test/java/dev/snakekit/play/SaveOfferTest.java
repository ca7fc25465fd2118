package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Preset;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.store.Games;
import dev.snakekit.play.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The start offers only a save of the game that was asked for. */
class SaveOfferTest {
    private final Store store = Store.inMemory();

    private Arcade.Builder with(UnaryOperator<Settings> flags) {
        return Arcade.builder().store(store).settings(flags);
    }

    private Arcade.Builder versus(UnaryOperator<Settings> flags) {
        return with(settings -> flags.apply(settings.with(Option.MODE, Mode.VERSUS)));
    }

    private Arcade.Builder daily(String day) {
        return with(flags -> flags.with(Option.MODE, Mode.DAILY))
                .calendar(Clock.fixed(Instant.parse(day + "T12:00:00Z"), ZoneOffset.UTC));
    }

    private static Player playAndQuit(Arcade.Builder arcade) {
        Player player = new Player(arcade);
        if (player.scene().field().snakes().size() == 1) {
            player.eatUntil(1);
        } else {
            player.press(ENTER).tick();
        }
        player.arcade.close();
        return player;
    }

    private static boolean offers(Arcade.Builder arcade) {
        return new Player(arcade).labels().contains("Continue");
    }

    @Test
    void eachKindOfGameIsOfferedItsOwnSaveAndNoOther() {
        List<Arcade.Builder> kinds = List.of(
                daily("2027-01-02"),
                daily("2027-01-03"),
                versus(flags -> flags),
                versus(flags -> flags.with(Option.PEOPLE, 2)),
                versus(flags -> flags.with(Option.STRENGTH, Rival.HARD)),
                versus(flags -> flags.with(Option.ROUNDS, 7)),
                with(flags -> flags.with(Option.FOODS, 3)).seed(1),
                with(flags -> flags.with(Option.MODE, Mode.SOLO)),
                with(flags -> flags).seed(-5),
                with(flags -> flags).seed(-6));
        for (Arcade.Builder kind : kinds) {
            assertThat(offers(kind)).as("kind %d, before", kinds.indexOf(kind)).isFalse();
            playAndQuit(kind);
            assertThat(offers(kind)).as("kind %d, after", kinds.indexOf(kind)).isTrue();
        }
    }

    @Test
    void withNoGameAskedForTheLatestIsOfferedOnItsOwnBoard() {
        Player before = playAndQuit(
                with(flags -> flags.with(Option.PRESET, Preset.RETRO)).seed(1));
        Player after = new Player(with(flags -> flags.with(Option.MOTION, false)));
        assertThat(after.text()).contains("retro: score 1");
        assertThat(after.scene().field().board()).isEqualTo(Preset.RETRO.rules().board());
        assertThat(after.snake().body()).isEqualTo(before.snake().body());
        assertThat(offers(with(flags -> flags.with(Option.PRESET, Preset.CLASSIC))))
                .isFalse();
    }

    @Test
    void aSavedBoardThatDoesNotFitLeavesTheWayToANewGame() {
        playAndQuit(with(flags -> flags.with(Option.PRESET, Preset.RETRO)).seed(1));
        Player player = new Player(with(flags -> flags)).press(new Input.TooSmall(60, 33));
        assertThat(player.pick("New game").scene().field().board())
                .isEqualTo(Preset.CLASSIC.rules().board());
    }

    @Test
    void aSoloGameNeedsAMealToBeSavedAndAMatchDoesNot() {
        new Player(with(flags -> flags).seed(1)).press(ENTER).tick().arcade.close();
        assertThat(Games.saves(store)).isEmpty();
        playAndQuit(versus(flags -> flags));
        assertThat(Games.saves(store)).hasSize(1);
    }
}
