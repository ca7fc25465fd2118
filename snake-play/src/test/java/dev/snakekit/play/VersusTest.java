package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.LEFT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Store;
import org.junit.jupiter.api.Test;

class VersusTest {
    private final Store store = Store.inMemory();

    private Player versus(int people, int bots) {
        return new Player(Arcade.builder()
                .store(store)
                .seed(1)
                .settings(settings -> settings.with(Option.MODE, Mode.VERSUS)
                        .with(Option.PEOPLE, people)
                        .with(Option.BOTS, bots)
                        .with(Option.ROUNDS, 2)));
    }

    @Test
    void twoPeopleEachHaveTheirKeysAndTheirQueue() {
        Player both =
                versus(2, 0).press(ENTER).tick().press(UP).type("s").press(LEFT).type("d");
        assertThat(both.tick().scene().field().snakes())
                .extracting("heading")
                .containsExactly(Direction.UP, Direction.DOWN);
        assertThat(both.tick().scene().field().snakes())
                .extracting("heading")
                .containsExactly(Direction.LEFT, Direction.RIGHT);
    }

    @Test
    void roundsAddUpToAMatchEvenAcrossASave() {
        Player both = versus(2, 0).press(UP).untilPanel();
        assertThat(both.title()).isEqualTo("Player 2 wins the round");
        both.press(ENTER, UP).tick().arcade.close();

        Player later =
                new Player(Arcade.builder().store(store)).press(ENTER, ENTER).untilPanel();
        assertThat(later.title()).isEqualTo("Player 2 wins the match!");
        assertThat(store.scoreTables()).isEmpty();
    }

    @Test
    void aDrawCountsForNobody() {
        Player both = versus(2, 0).press(UP).type("s").untilPanel();
        assertThat(both.title()).isEqualTo("A draw");
        assertThat(both.scene().status().hint()).isEqualTo("Wins 0-0");
    }

    @Test
    void nobodyHasToWatchTheBotsFinish() {
        Player player = versus(1, 3).press(UP).pass(1000);
        assertThat(player.scene().notice()).contains("Enter ends the round");
        assertThat(player.press(ENTER).title()).matches("Bot \\d wins the round");
        assertThat(store.saves()).isEmpty();
    }
}
