package dev.snakekit.play;

import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.LEFT;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.store.Store;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EndingTest {
    @Test
    void theEndShowsWhereAndWhyWithScoreLengthAndSeed() {
        Player player = Player.of(field(7)).press(RIGHT).untilPanel();
        assertThat(player.title()).isEqualTo("Game over");
        assertThat(player.text()).contains("hit the wall", "Score", "Length").doesNotContain("New best");
        assertThat(player.panel().hint()).isEqualTo("Seed 1");
        assertThat(player.snake().crash()).contains(new Cell(7, 10));
        assertThat(player.scene().field().focus()).isEqualTo(new Cell(7, 10));
    }

    @Test
    void eatingTheLastFreeCellWinsAtOnce() {
        Player player = Player.of(Rules.builder()
                .board(Board.walled(2, 2))
                .start(new Cell(1, 0), Direction.RIGHT, 2)
                .foodCount(3));
        assertThat(player.press(DOWN, LEFT).tick().tick().title()).isEqualTo("★ A perfect game! ★");
    }

    @Test
    void aRetryAfterSpeedingUpIsAFreshGame() {
        Arcade.Builder rush = Arcade.builder().rules(Preset.RUSH.rules()).seed(3);
        Player again = new Player(rush).eatUntil(4).untilPanel().press(UP, LEFT).type("r");
        Player fresh = new Player(rush);
        assertThat(again.pass(1200).pass(5000).scene().field())
                .isEqualTo(fresh.press(RIGHT).pass(5000).scene().field());
        assertThat(again.stat("Score")).isEqualTo(fresh.stat("Score"));
    }

    @Test
    void onlyBeatingTheBestIsCongratulated() {
        Player player = Player.of(field(20)).eatUntil(2).untilPanel();
        assertThat(player.text()).contains("New best");
        assertThat(player.press(ENTER).stat("Best")).isEqualTo("2");
        assertThat(player.eatUntil(2).untilPanel().text()).doesNotContain("New best");
    }

    @Test
    void aBestIsKeptApartFromThoseOfOtherRules() {
        Player player = new Player(Arcade.builder().seed(1)).eatUntil(1).untilPanel();
        assertThat(player.press(ESCAPE)
                        .pick("Custom")
                        .set("Speed", "easy")
                        .press(ESCAPE, ESCAPE)
                        .stat("Best"))
                .isEqualTo("0");
        assertThat(player.press(ESCAPE)
                        .pick("Custom")
                        .set("Speed", "normal")
                        .press(ESCAPE, ESCAPE)
                        .stat("Best"))
                .isEqualTo("1");
    }

    @Test
    void theHostHearsOfScoresAndOfTheEnd() {
        List<Integer> scores = new ArrayList<>();
        List<Replay> games = new ArrayList<>();
        new Player(Arcade.builder()
                        .rules(field(20).build())
                        .seed(1)
                        .onScore(scores::add)
                        .onGameOver(games::add))
                .eatUntil(2)
                .untilPanel()
                .pass(2000)
                .press(ENTER);
        assertThat(scores).containsExactly(1, 2, 0);
        assertThat(games).singleElement().matches(game -> game.isFinished() && game.score(0) == 2);
    }

    @Test
    void aListenerThatThrowsDoesNotFreezeTheGame() {
        Player player = new Player(Arcade.builder().onGameOver(game -> {
            throw new IllegalStateException("the host's bug");
        }));
        assertThatThrownBy(() -> player.press(UP).untilPanel()).hasMessage("the host's bug");
        assertThat(player.pass(100).press(ENTER).arcade.phase()).isEqualTo(Phase.COUNTDOWN);
    }

    @Test
    void escapeNeverQuitsAndAnEmbeddedGameCannotBeQuit() {
        Player whole = new Player(Arcade.builder().canQuit(true)).press(ESCAPE, ESCAPE, ESCAPE, ESCAPE);
        assertThat(whole.arcade.isFinished()).isFalse();
        assertThat(whole.type("q").arcade.isFinished()).isTrue();
        Player embedded = new Player(Arcade.builder()).type("q").press(ESCAPE);
        assertThat(embedded.arcade.isFinished()).isFalse();
        assertThat(embedded.labels()).doesNotContain("Quit");
    }

    @Test
    void theHostHearsOfTheLastScoreBeforeTheEnd() {
        List<String> heard = new ArrayList<>();
        Rules tiny = Rules.builder()
                .board(Board.walled(2, 2))
                .start(new Cell(1, 0), Direction.RIGHT, 2)
                .foodCount(2)
                .build();
        new Player(Arcade.builder()
                        .rules(tiny)
                        .onScore(score -> heard.add("score " + score))
                        .onGameOver(game -> heard.add("end")))
                .press(DOWN, LEFT)
                .untilPanel();
        assertThat(heard).containsExactly("score 1", "score 2", "end");
    }

    @Test
    void aBestSetMeanwhileByAnotherProgramCounts() {
        Arcade.Builder shared = Arcade.builder()
                .store(Store.inMemory())
                .rules(field(20).build())
                .seed(1);
        Player slow = new Player(shared).eatUntil(1);
        new Player(shared).eatUntil(3).untilPanel();
        assertThat(slow.untilPanel().text()).doesNotContain("New best");
    }

    @Test
    void enterPlaysAgainWhereverThePointerRests() {
        Player player = Player.of(field(7)).press(RIGHT).untilPanel();
        assertThat(player.press(new Input.Hover(1), ENTER).arcade.phase()).isEqualTo(Phase.COUNTDOWN);
    }
}
