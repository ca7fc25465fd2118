package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.DELETE;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input.Signal;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Games;
import dev.snakekit.play.store.Store;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGameTest {
    private final Store store = Store.inMemory();

    private Player sitDown() {
        return new Player(Arcade.builder().store(store).seed(1).canQuit(true));
    }

    @Test
    void quittingSavesAndTheNextStartContinuesAfterACountdown() {
        Player before = sitDown().eatUntil(2);
        before.press(Signal.QUIT);
        Player after = sitDown();
        assertThat(after.text()).contains("saved game", "classic: score 2");
        assertThat(after.press(ENTER).arcade.phase()).isEqualTo(Phase.COUNTDOWN);
        assertThat(after.snake().body()).isEqualTo(before.snake().body());
        assertThat(after.scene().field().food())
                .isEqualTo(before.scene().field().food());
    }

    @Test
    void aContinuedGameScoresAndLeavesNoSave() {
        sitDown().eatUntil(2).arcade.close();
        sitDown().press(ENTER, ENTER).untilPanel().arcade.close();
        assertThat(Games.saves(store)).isEmpty();
        assertThat(Games.table(store, Preset.CLASSIC.rules())).singleElement().matches(entry -> entry.score() == 2);
    }

    @Test
    void aHostWithItsOwnRulesIsOfferedNoOtherGame() {
        sitDown().eatUntil(1).arcade.close();
        assertThat(new Player(Arcade.builder().store(store).rules(Preset.RETRO.rules())).labels())
                .doesNotContain("Continue");
    }

    @Test
    void aGameThatNeverBeganIsNotSaved() {
        sitDown().arcade.close();
        assertThat(Games.saves(store)).isEmpty();
    }

    @Test
    void startingAnewKeepsEarlierGamesUntilTheyAreDeleted() {
        sitDown().eatUntil(1).arcade.close();
        Player player = sitDown()
                .eatUntil(2)
                .press(ESCAPE)
                .pick("New game")
                .press(ESCAPE)
                .pick("Saved games");
        assertThat(player.press(DELETE).type("n").labels()).hasSize(4);
        assertThat(player.press(DELETE).type("y").labels()).hasSize(2);
        assertThat(Games.saves(store)).hasSize(1);
    }

    @Test
    void theAutopilotSpoilsAScoreEvenAcrossASave() {
        sitDown().type("t").pass(5000).type("t").arcade.close();
        Player player = sitDown().press(ENTER, ENTER).untilPanel();
        assertThat(player.stat("Score")).isNotEqualTo("0");
        assertThat(player.panel().hint()).contains("no high score");
        assertThat(Games.tables(store)).isEmpty();
    }

    @Test
    void aDemoPlaysOnByItselfAndKeepsNothing() {
        List<Replay> games = new ArrayList<>();
        Rules small = Rules.builder().board(Board.walled(4, 4)).build();
        Player player = new Player(
                Arcade.builder().store(store).rules(small).seed(7).demo(true).onGameOver(games::add));
        player.press(Signal.FOCUS_LOST).pass(60_000).arcade.close();
        assertThat(games).extracting(Replay::seed).startsWith(7L, 8L, 9L);
        assertThat(Games.saves(store)).isEmpty();
        assertThat(Games.tables(store)).isEmpty();
    }

    @Test
    void aHostIsOfferedItsOwnGameThoughAnotherIsNewer() {
        Arcade.Builder retro = Arcade.builder().store(store).rules(Preset.RETRO.rules());
        new Player(retro).eatUntil(1).arcade.close();
        sitDown().eatUntil(1).arcade.close();
        assertThat(new Player(retro).text()).contains("retro: score");
    }

    @Test
    void aGameAtACustomSpeedIsNotSaved() {
        Rules custom = Rules.builder().speed(food -> Duration.ofMillis(99)).build();
        new Player(Arcade.builder().store(store).rules(custom))
                .press(ENTER)
                .tick()
                .arcade
                .close();
        assertThat(Games.saves(store)).isEmpty();
    }

    @Test
    void aDemoOffersNoSaveThatItCouldNotKeep() {
        sitDown().eatUntil(1).arcade.close();
        assertThat(new Player(Arcade.builder().store(store).demo(true))
                        .press(ESCAPE)
                        .labels())
                .doesNotContain("Saved games");
    }

    @Test
    void anAutopilotThatNeverMovedSpoilsNothing() {
        sitDown().eatUntil(1).type("t").press(ENTER).type("t").untilPanel();
        assertThat(Games.tables(store)).hasSize(1);
    }

    @Test
    void aProblemThatComesAsThePlayerQuitsIsLeftForTheHost(@TempDir Path folder) {
        Player player = sitDown();
        store.export(folder.resolve("no/such.replay"), new Recorder(Preset.CLASSIC.rules(), 1).replay(), true);
        player.type("q").arcade.close();
        assertThat(store.takeProblem()).get().asString().contains("Not recorded");
    }

    @Test
    void aRecordingThatFailsIsReportedWithNoFurtherKey(@TempDir Path folder) {
        Player player = sitDown().press(ENTER).untilPanel();
        store.export(folder.resolve("no/such.replay"), new Recorder(Preset.CLASSIC.rules(), 1).replay(), true);
        player.jump(player.untilWake());
        assertThat(player.scene().notice()).contains("Not recorded");
    }

    @Test
    void flagsThatAskForOtherRulesAreOfferedOnlyAGameWithThose() {
        Arcade.Builder retro = Arcade.builder().store(store).settings(flags -> flags.with(Option.PRESET, Preset.RETRO));
        sitDown().eatUntil(1).arcade.close();
        Player first = new Player(retro);
        assertThat(first.labels()).doesNotContain("Continue");
        first.eatUntil(1).arcade.close();
        assertThat(new Player(retro).text()).contains("retro: score");
    }
}
