package dev.snakekit.play;

import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.END;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.HOME;
import static dev.snakekit.play.input.Input.Key.LEFT;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input.Signal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchingTest {
    private static Player watchATrip() {
        List<Replay> games = new ArrayList<>();
        new Player(Arcade.builder().rules(field(105).build()).onGameOver(games::add))
                .press(RIGHT)
                .untilPanel();
        return new Player(Arcade.builder().watch(games.get(0)));
    }

    private final Player viewer = watchATrip();

    @Test
    void aReplayPlaysAtItsOwnPaceToItsEnd() {
        assertThat(viewer.pass(1000).stat("Tick")).isEqualTo("10/100");
        assertThat(viewer.pass(9000).text()).contains("hit the wall");
        assertThat(viewer.press(ENTER).stat("Tick")).isEqualTo("0/100");
    }

    @Test
    void upAndDownChangeTheSpeed() {
        assertThat(viewer.press(UP, UP).tick().pass(1000).stat("Tick")).isEqualTo("41/100");
        assertThat(viewer.press(DOWN, DOWN, DOWN).tick().pass(1000).stat("Tick"))
                .isEqualTo("47/100");
    }

    @Test
    void pausedItStepsOneTickEitherWay() {
        viewer.pass(1000).type(" ").pass(1000);
        assertThat(viewer.press(RIGHT, RIGHT, LEFT).head().x()).isEqualTo(5 + 11);
    }

    @Test
    void itSeeksBothWays() {
        assertThat(viewer.type("7").head().x()).isEqualTo(5 + 70);
        assertThat(viewer.press(LEFT).head().x()).isEqualTo(5 + 45);
        assertThat(viewer.press(END).title()).isEqualTo("End of replay");
        assertThat(viewer.press(HOME, LEFT).head().x()).isEqualTo(5);
    }

    @Test
    void aHighScoreCanBeWatched() {
        Player player = Player.of(field(20)).eatUntil(2).untilPanel();
        List<Cell> body = player.snake().body();
        player.press(ENTER, ESCAPE).pick("High scores").pick("1.").untilPanel();
        assertThat(player.snake().body()).isEqualTo(body);
        assertThat(player.press(ESCAPE).title()).isEqualTo("High scores");
    }

    @Test
    void losingTheFocusPausesIt() {
        assertThat(viewer.pass(1000).press(Signal.FOCUS_LOST).pass(1000).stat("Tick"))
                .isEqualTo("10/100");
    }
}
