package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.play.settings.Mode;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Games;
import dev.snakekit.play.store.Store;
import java.util.Map;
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
                versus(2, 0).press(ENTER).tick().type("w").press(DOWN).type("a").press(RIGHT);
        assertThat(both.tick().scene().field().snakes())
                .extracting("heading")
                .containsExactly(Direction.UP, Direction.DOWN);
        assertThat(both.tick().scene().field().snakes())
                .extracting("heading")
                .containsExactly(Direction.LEFT, Direction.RIGHT);
    }

    @Test
    void roundsAddUpToAMatchEvenAcrossASave() {
        Player both = versus(2, 0).type("w").untilPanel();
        assertThat(both.title()).isEqualTo("Player 2 wins the round");
        both.press(ENTER).type("w").tick().arcade.close();

        Player later = new Player(Arcade.builder().store(store)).press(ENTER).untilPanel();
        assertThat(later.title()).isEqualTo("Player 2 wins the match!");
        assertThat(Games.tables(store)).isEmpty();
    }

    @Test
    void aDrawCountsForNobody() {
        Player both = versus(2, 0).type("w").press(DOWN).untilPanel();
        assertThat(both.title()).isEqualTo("A draw");
        assertThat(both.stat("Wins")).isEqualTo("0-0");
    }

    @Test
    void nobodyHasToWatchTheBotsFinish() {
        Player player = versus(1, 3).press(UP).pass(1000);
        assertThat(player.scene().notice()).contains("Enter ends the round");
        assertThat(player.press(ENTER, ENTER).title()).matches("Bot \\d wins the round");
    }

    @Test
    void botsThatAreLevelWhenTheRoundIsEndedDraw() {
        Player player = versus(1, 2).press(UP);
        while (player.snake().crash().isEmpty()) {
            player.tick();
        }
        assertThat(player.stat("Bot 1")).isEqualTo(player.stat("Bot 2"));
        assertThat(player.press(ENTER).title()).isEqualTo("A draw");
    }

    @Test
    void quittingBetweenRoundsKeepsTheTally() {
        versus(2, 0).type("w").untilPanel().press(ENTER).arcade.close();
        Player later = new Player(Arcade.builder().store(store));
        assertThat(later.text()).contains("wins 0-1");
        assertThat(later.press(ENTER).type("w").untilPanel().title()).isEqualTo("Player 2 wins the match!");
        assertThat(Games.saves(store)).isEmpty();
    }

    @Test
    void changingTheRulesBetweenRoundsKeepsTheMatch() {
        Player both = versus(2, 0)
                .type("w")
                .untilPanel()
                .press(ESCAPE)
                .pick("Custom")
                .set("Speed", "hard")
                .press(ESCAPE);
        assertThat(both.pick("Resume").title()).isEqualTo("Player 2 wins the round");
        assertThat(both.press(ESCAPE)
                        .pick("Custom")
                        .set("Foods", "3")
                        .press(ESCAPE, ESCAPE)
                        .title())
                .isEqualTo("Player 2 wins the round");
    }

    @Test
    void twoPeoplePlayWithNoAutopilot() {
        assertThat(versus(2, 0).press(ENTER).tick().type("t").scene().status().hint())
                .startsWith("P pause");
    }

    @Test
    void aHostsSecondSnakeIsABotWhateverIsRemembered() {
        store.changeSettings(Map.of("people", "2"));
        Player player = new Player(
                Arcade.builder().store(store).rules(Rules.builder().players(2).build()));
        assertThat(player.scene().status().stats()).extracting("label").containsExactly("Wins", "You", "Bot");
    }
}
