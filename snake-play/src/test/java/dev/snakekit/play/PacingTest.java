package dev.snakekit.play;

import static dev.snakekit.play.Player.MILLI;
import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.input.Input.Signal;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacingTest {
    private final Player player = Player.of(field(1000));

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void theFrameRateChangesNoPace(int hertz) {
        player.press(RIGHT);
        for (int frame = 0; frame < 60 * hertz + 1; frame++) {
            player.jump(1000 * MILLI / hertz);
        }
        assertThat(player.head().x()).isEqualTo(5 + 600);
    }

    @Test
    void startingFiveTimesIsStartingOnce() {
        assertThat(player.press(ENTER, ENTER, RIGHT, ENTER, ENTER)
                        .pass(1000)
                        .head()
                        .x())
                .isEqualTo(15);
    }

    @Test
    void noBurstFollowsAStall() {
        player.press(RIGHT).jump(3_600_000 * MILLI);
        assertThat(player.pass(99).head().x()).isEqualTo(6);
        assertThat(player.pass(1).head().x()).isEqualTo(7);
    }

    @Test
    void eatingShortensTheInterval() {
        Player hungry = Player.of(field(20).speed(SpeedPolicy.linear(ofMillis(100), ofMillis(30), ofMillis(10))));
        Cell head = hungry.eatUntil(1).head();
        assertThat(hungry.pass(69).head()).isEqualTo(head);
        assertThat(hungry.pass(1).head()).isNotEqualTo(head);
    }

    @Test
    void keysDoNotSteerWhilePaused() {
        player.press(RIGHT).tick().type("p").press(UP).pass(5000);
        assertThat(player.title()).isEqualTo("Paused");
        assertThat(player.type(" ").tick().head()).isEqualTo(new Cell(7, 10));
    }

    @Test
    void aCountdownFollowsAPause() {
        player.press(RIGHT).tick().type("pp");
        assertThat(List.of(
                        player.scene().banner(),
                        player.pass(400).scene().banner(),
                        player.pass(400).scene().banner()))
                .containsExactly("3", "2", "1");
        assertThat(player.pass(400).scene().banner()).isEmpty();
        assertThat(player.head().x()).isEqualTo(6);
    }

    @Test
    void togglingPauseGainsNoTime() {
        player.press(RIGHT);
        for (int toggle = 0; toggle < 10; toggle++) {
            player.pass(30).type("pp").pass(1200);
        }
        assertThat(player.head().x()).isEqualTo(5 + 3);
    }

    @Test
    void pausingAfterDeathLocksNothingUp() {
        Player dead = Player.of(field(7)).press(RIGHT).untilPanel().type("p ");
        assertThat(dead.title()).isEqualTo("Game over");
        assertThat(dead.pass(1000).type(" ").press(UP).tick().head()).isEqualTo(new Cell(5, 9));
    }

    @Test
    void losingFocusPauses() {
        assertThat(player.press(RIGHT, Signal.FOCUS_LOST).pass(1000).title()).isEqualTo("Paused");
        assertThat(player.head().x()).isEqualTo(5);
    }

    @Test
    void aTerminalTooSmallPausesAndNamesTheSizeButKeepsItsMenu() {
        player.press(RIGHT, new Input.TooSmall(42, 19)).type("p").pass(5000);
        assertThat(player.title()).contains("42x19");
        assertThat(player.press(ESCAPE).title()).isEqualTo("Menu");
        assertThat(player.press(ESCAPE, Signal.FITS).title()).isEqualTo("Paused");
        assertThat(player.head().x()).isEqualTo(5);
    }

    @Test
    void nothingWakesAWaitingGame() {
        assertIdle(player);
        assertIdle(player.press(RIGHT).pass(150).type("p"));
        assertIdle(player.press(ESCAPE));
        assertIdle(Player.of(field(7)).press(RIGHT).untilPanel());
        assertIdle(new Player(Arcade.builder().demo(true)).pass(500).press(Signal.HIDDEN));
    }

    private static void assertIdle(Player player) {
        assertThat(player.pass(1000).arcade.nextWake()).isEmpty();
        assertThat(player.scene().motion().animating()).isFalse();
    }

    @Test
    void theSnakeGlidesBetweenTicksUnlessMotionIsReduced() {
        assertThat(player.press(RIGHT).pass(125).scene().motion().glide()).isEqualTo(0.25);
        assertThat(player.snake().vacated()).contains(new Cell(3, 10));
        player.press(ESCAPE).set("Motion", "reduced").pick("Resume").tick().pass(25);
        assertThat(player.scene().motion()).isEqualTo(Motion.STILL);
    }

    @Test
    void eatingAndCrashingHaveAnEffect() {
        Player hungry = Player.of(field(20)).eatUntil(1);
        assertThat(hungry.scene().motion().effects())
                .extracting(Motion.Effect::icon)
                .containsExactly(Icon.FOOD);
        assertThat(hungry.untilPanel().scene().motion().effects())
                .extracting(Motion.Effect::icon)
                .contains(Icon.CRASH);
    }
}
