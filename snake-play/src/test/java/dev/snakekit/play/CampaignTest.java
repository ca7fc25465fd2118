package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.campaign.Proofs;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignTest {
    private static final String YARD = """
            name: Yard
            intro: Mind the fence.
            goal: 2
            stars: 60 40
            map:
            ..........
            ...>......
            ..........
            ..........
            ..........
            """;

    private final Store store = Store.inMemory();

    private static Player at(Store store) {
        return new Player(Arcade.builder().store(store).campaign()).pass(500);
    }

    private static Player at(Store store, String... levels) {
        List<Level> read =
                Stream.of(levels).map(text -> Level.read("a.level", text)).toList();
        return new Player(Arcade.builder().store(store).campaign("Mine", read)).pass(500);
    }

    /** Steers as that game did, between those ticks. */
    private static Player follow(Player player, Replay game, long from, long to) {
        Playback playback = new Playback(game);
        for (long tick = from + 1; tick <= to; tick++) {
            playback.seek(tick);
            player.press(new Input.Swipe(playback.game().snake().heading())).tick();
        }
        return player;
    }

    private static Player win(Player player, int level) {
        return follow(player, Proofs.of(level), 0, Proofs.of(level).ticks()).pass(1000);
    }

    /** Goes round a square of four cells, which no food of the yard lies in at first. */
    private static Player dawdle(Player player, int rounds) {
        for (int round = 0; round < rounds; round++) {
            for (Direction way : List.of(Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT)) {
                player.press(new Input.Swipe(way)).tick();
            }
        }
        return player;
    }

    private static Player winYard(Player player, int rounds) {
        return dawdle(player.pick("1. Yard"), rounds).eatUntil(2).pass(1000);
    }

    @Test
    void aWinEarnsStarsAndLeadsToTheNextLevel() {
        Player player = at(store);
        assertThat(player.item("2.").value()).isEqualTo("locked");
        assertThat(player.pick("2.").title()).isEqualTo("Campaign");
        assertThat(player.pick("1.").title()).isEqualTo("1. Sprout");
        assertThat(win(player, 1).title()).isEqualTo("Level 1 won!");
        assertThat(player.text()).contains("★★★");
        assertThat(player.press(ENTER).pass(500).title()).isEqualTo("2. Round the World");

        Player later = at(store);
        assertThat(later.text()).contains("3 of 90 stars");
        assertThat(Stream.of("1.", "2.", "3.", "4.")
                        .map(level -> later.item(level).value()))
                .containsExactly("★★★", "☆☆☆", "☆☆☆", "locked");
        assertThat(later.press(ENTER).title()).isEqualTo("2. Round the World");
    }

    @Test
    void anArrowTurnsTheChapterAndThePreviewFollows() {
        Player player = at(store).press(RIGHT);
        assertThat(player.item("Chapter 2/6").value()).isEqualTo("Gateways");
        assertThat(player.panel().preview().orElseThrow().board())
                .isEqualTo(Proofs.of(6).rules().board());
    }

    @Test
    void onlyTheQuickestWinIsKeptAndNoneEntersATable(@TempDir Path home) throws IOException {
        List<String> shown = Stream.of(16, 0, 9)
                .map(rounds -> {
                    Store folder = Store.open(home);
                    folder.close();
                    winYard(at(folder, YARD), rounds);
                    return at(folder, YARD).item("1.").value();
                })
                .toList();
        assertThat(shown).containsExactly("★☆☆", "★★★", "★★★");
        assertThat(replays(home)).singleElement().matches(file -> file.startsWith(home.resolve("campaign")));
    }

    private static List<Path> replays(Path home) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(file -> file.toString().endsWith(".replay")).toList();
        }
    }

    @Test
    void aWinWhoseMovesDoNotGiveItEarnsNothing(@TempDir Path home) throws IOException {
        Store folder = Store.open(home);
        folder.close();
        winYard(at(folder, YARD), 0);
        Path win = replays(home).get(0);
        Files.writeString(win, Files.readString(win).replace("length 5", "length 6"));
        assertThat(at(folder, YARD).item("1.").value()).isEqualTo("☆☆☆");
    }

    @Test
    void starsStayWithARenamedLevelButNotWithARedrawnOne() {
        winYard(at(store, YARD), 0);
        Player player = at(store, YARD.replace("Yard", "Court"), YARD + "#.........\n");
        assertThat(player.item("1. Court").value()).isEqualTo("★★★");
        assertThat(player.item("2. Yard").value()).isEqualTo("☆☆☆");
    }

    @Test
    void theAutopilotEarnsNothing() {
        Player player = at(store).pick("1.").type("t").untilPanel().pass(1000);
        assertThat(player.arcade.game().winner()).isPresent();
        assertThat(player.text()).contains("The autopilot earns no stars");
        assertThat(at(store).text()).contains("0 of 90 stars");
    }

    @Test
    void aLostLevelIsPlayedAgain() {
        Player player = at(store).pick("1.").press(RIGHT).untilPanel().pass(1000);
        assertThat(player.labels()).doesNotContain("Next level");
        assertThat(player.press(ENTER).stat("Goal")).isEqualTo("0/5");
        assertThat(at(store).text()).contains("0 of 90 stars");
    }

    @Test
    void aSavedLevelIsContinuedForItsStars() {
        Replay proof = Proofs.of(1);
        follow(at(store).pick("1."), proof, 0, 30).arcade.close();
        Player player = new Player(Arcade.builder().store(store)).pass(500);
        assertThat(player.text()).contains("campaign 1, Sprout");
        player.pick("Continue");
        if (player.title().equals("Paused")) {
            player.press(ENTER);
        }
        assertThat(follow(player, proof, 30, proof.ticks()).pass(1000).text()).contains("★★★");
        assertThat(player.press(ENTER).pass(500).title()).isEqualTo("2. Round the World");
    }

    @Test
    void theListOfLevelsOffersASavedOne() {
        assertThat(at(store).labels()).doesNotContain("Continue");
        follow(at(store).pick("1."), Proofs.of(1), 0, 30).arcade.close();
        assertThat(at(store).pick("Continue").stat("Moves")).startsWith("30/");
    }

    @Test
    void aUsersLevelKeepsItsOwnWordsAndNeedsNoGoalOrStars() {
        Player player = at(store, "name: Sprout\nintro: Mine.\n" + YARD.substring(YARD.indexOf("map:")));
        assertThat(player.item("1.").value()).isEqualTo("☆");
        assertThat(player.pick("1.").text()).contains("Mine.", "Score 10 to win");
    }

    @Test
    void theMenuOffersTheLevelsFolderInTheOrderOfItsNumbers(@TempDir Path home) throws IOException {
        Path levels = Files.createDirectories(home.resolve("levels"));
        Files.writeString(levels.resolve("10.level"), YARD.replace("Yard", "Ten"));
        Files.writeString(levels.resolve("9.level"), YARD.replace("Yard", "Nine"));
        Store folder = Store.open(home);
        folder.close();
        Player player = new Player(Arcade.builder().store(folder)).press(ESCAPE).pick("Campaign");
        assertThat(player.pass(500).pick("Levels").pass(500).labels()).containsSubsequence("1. Nine", "2. Ten");
    }
}
