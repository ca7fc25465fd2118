package dev.snakekit.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Level;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Storage;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RaceTest {
    private final Map<String, String> stored = new TreeMap<>();
    private final List<String> copied = new ArrayList<>();

    private final class MapStorage implements Storage {
        @Override
        public List<String> keys(String prefix) {
            return stored.keySet().stream()
                    .filter(key -> key.startsWith(prefix))
                    .toList();
        }

        @Override
        public Optional<String> read(String key) {
            return Optional.ofNullable(stored.get(key));
        }

        @Override
        public void write(String key, String text) {
            assertThat(key).matches("[A-Za-z0-9/.-]{1,80}");
            stored.put(key, text);
        }

        @Override
        public void delete(String key) {
            stored.remove(key);
        }
    }

    private Arcade.Builder arcade() {
        return Arcade.builder().ghosts(true).store(Store.withoutThreads(new MapStorage()));
    }

    private Player player(Arcade.Builder arcade) {
        Player player = new Player(arcade);
        player.arcade.setClipboard(copied::add);
        return player.pass(300);
    }

    private static Player score(Player player, int points) {
        return player.eatUntil(points).untilPanel().pass(1000);
    }

    private static Optional<Cell> ghostsHead(Player player) {
        return player.scene().field().snakes().stream()
                .filter(snake -> snake.kind() == Figure.Kind.GHOST)
                .map(snake -> snake.body().get(0))
                .findFirst();
    }

    private List<String> ghostKeys() {
        return new MapStorage().keys("ghosts/");
    }

    private String challenge(int points) {
        score(player(Arcade.builder().ghosts(true).seed(5)), points).type("c");
        return copied.get(copied.size() - 1);
    }

    @Test
    void theSameMovesKeepLevelWithTheGhostAndMorePointsBeatIt() {
        Player first = player(arcade().seed(1));
        assertThat(ghostsHead(first)).isEmpty();
        score(first, 2);

        Player second = player(arcade().seed(1));
        assertThat(second.text()).contains("Race your ghost: 2 points");
        second.eatUntil(2);
        assertThat(ghostsHead(second)).contains(second.head());
        assertThat(second.stat("vs ghost")).isEqualTo("0");
        assertThat(second.eatUntil(3).stat("vs ghost")).isEqualTo("+1");
        assertThat(second.untilPanel().text()).contains("You beat your ghost by 1 point!");
    }

    @Test
    void onlyTheBestGameOfASeedIsKept() {
        score(player(arcade().seed(1)), 3);
        assertThat(score(player(arcade().seed(1)), 1).text()).contains("You lost to your ghost by 2 points.");
        assertThat(player(arcade().seed(1)).text()).contains("3 points");
        assertThat(ghostKeys()).hasSize(1);
    }

    @Test
    void otherRulesAndOtherSeedsHaveNoGhostAndItCanBeTurnedOff() {
        score(player(arcade().seed(1)), 1);
        assertThat(ghostsHead(player(arcade().seed(1)))).isPresent();
        assertThat(ghostsHead(player(arcade().seed(2)))).isEmpty();
        assertThat(ghostsHead(player(arcade().seed(1).settings(s -> s.with(Option.FOODS, 3)))))
                .isEmpty();
        assertThat(ghostsHead(player(arcade().seed(1).settings(s -> s.with(Option.GHOST, false)))))
                .isEmpty();
        assertThat(ghostsHead(player(arcade().seed(1).ghosts(false)))).isEmpty();
    }

    @Test
    void theQuickerOfTwoWinsIsTheBetter() {
        Arcade.Builder arcade = arcade().seed(1).rules(Player.field(40).goal(1).build());
        player(arcade).eatUntil(1);
        Player slower = player(arcade);
        for (Input key : List.of(Input.Key.DOWN, Input.Key.LEFT, Input.Key.UP, Input.Key.RIGHT)) {
            slower.press(key).tick();
        }
        assertThat(slower.eatUntil(1).text()).contains("You lost to your ghost by 4 moves.");
    }

    @Test
    void aCampaignLevelsGhostIsItsStoredWin() {
        Level yard = Level.read("a.level", "name: Yard\ngoal: 1\nmap:\n........\n...>....\n........\n........\n");
        Arcade.Builder arcade = arcade().campaign("Mine", List.of(yard));
        player(arcade).pick("1. Yard").eatUntil(1);
        assertThat(ghostKeys()).isEmpty();

        Player again = player(arcade).pick("1. Yard").pass(100);
        assertThat(again.text()).contains("Race your ghost: a win in");
        assertThat(again.stat("vs ghost")).isEqualTo("0");
        assertThat(again.eatUntil(1).text()).contains("You tied with your ghost.");
    }

    @Test
    void randomSeedsAreRacedWithAKeyAndPushOutNoChosenSeed() {
        score(player(arcade().seed(1)), 1);
        Player player = player(arcade().rules(Player.field(20).build()));
        for (int games = 0; games < 25; games++) {
            score(player, 1);
            player.arcade.restart();
        }
        assertThat(ghostKeys()).hasSize(21);
        assertThat(ghostsHead(player(arcade().seed(1)))).isPresent();

        List<Cell> food = player.scene().field().food();
        score(player, 1).type("g").pass(100);
        assertThat(player.scene().field().food()).isEqualTo(food);
        assertThat(ghostsHead(player)).isPresent();
    }

    @Test
    void aGhostWhoseScoreWasEditedIsNotRaced() {
        score(player(arcade().seed(1)), 1);
        stored.replaceAll((key, text) -> key.startsWith("ghosts/") ? text.replace("score 1,", "score 9,") : text);
        Player player = player(arcade().seed(1));
        assertThat(ghostsHead(player)).isEmpty();
        assertThat(player.scene().notice()).contains("damaged");
    }

    @Test
    void aPastedChallengeIsRacedAgainAndAgain() {
        Player friend = player(arcade().settings(s -> s.with(Option.FOODS, 5)));
        friend.press(new Input.Paste("Try " + challenge(2))).pass(100);
        assertThat(friend.text()).contains("Race your friend's ghost: 2 points");
        assertThat(friend.scene().field().food()).hasSize(1);
        assertThat(score(friend, 2).text()).contains("You tied with your friend's ghost.");

        friend.press(Input.Key.ENTER);
        assertThat(score(friend, 1).text()).contains("You lost to your friend's ghost by 1 point.");
    }

    @Test
    void aChallengeCanBeGivenAtTheStartAndIsCopiedAsALink() {
        String code = challenge(2);
        score(player(arcade().challenge(code).challengeLink("https://example.org/#")), 2)
                .type("c");
        assertThat(copied).containsExactly(code, "https://example.org/#" + code);
    }

    @Test
    void aBadPasteIsAnsweredAndTheGameGoesOn() {
        Player player = player(arcade())
                .press(Input.Key.RIGHT, new Input.Paste("qq\033[2J"))
                .pass(50);
        assertThat(player.scene().notice()).isEqualTo("That text holds no challenge code.");
        assertThat(player.arcade.phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aHostsRulesAreNotReplacedByAChallenge() {
        String code = challenge(1);
        Arcade.Builder host = arcade().rules(Player.field(30).build());
        assertThat(player(host).press(new Input.Paste(code)).pass(100).scene().notice())
                .contains("cannot be played here");
        assertThatIllegalArgumentException()
                .isThrownBy(host.challenge(code)::build)
                .withMessageContaining("here");
    }

    @Test
    void theAutopilotLeavesNeitherGhostNorCode() {
        Player player = player(arcade().rules(Player.field(20).goal(2).build()))
                .type("t")
                .untilPanel();
        assertThat(player.type("c").labels()).doesNotContain("Challenge");
        assertThat(copied).isEmpty();
        assertThat(ghostKeys()).isEmpty();
    }
}
