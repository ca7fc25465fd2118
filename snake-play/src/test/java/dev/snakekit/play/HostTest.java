package dev.snakekit.play;

import static dev.snakekit.play.Player.MILLI;
import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static dev.snakekit.play.scene.Phase.COUNTDOWN;
import static dev.snakekit.play.scene.Phase.OVER;
import static dev.snakekit.play.scene.Phase.PAUSED;
import static dev.snakekit.play.scene.Phase.PLAYING;
import static dev.snakekit.play.scene.Phase.READY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Event;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.play.input.Input.Signal;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.scene.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The host's controls and listeners, and bare mode. */
class HostTest {
    private final List<Phase> phases = new ArrayList<>();
    private Arcade arcade;

    private Arcade.Builder builder() {
        return Arcade.builder().rules(field(20).build()).seed(1).onPhase(phases::add);
    }

    private Player sitAt(Arcade.Builder builder) {
        Player player = new Player(builder);
        arcade = player.arcade;
        return player;
    }

    private static void twice(Runnable call) {
        call.run();
        call.run();
    }

    @Test
    void eachCallMadeTwiceIsAsOnce() {
        Player player = sitAt(builder());
        twice(arcade::pause);
        twice(arcade::resume);
        twice(arcade::restart);
        twice(arcade::start);
        player.pass(200);
        twice(arcade::pause);
        player.pass(5000);
        assertThat(arcade.game().ticks()).isEqualTo(2);
        twice(arcade::resume);
        player.untilPanel();
        twice(arcade::restart);
        assertThat(phases).containsExactly(PLAYING, PAUSED, COUNTDOWN, PLAYING, OVER, READY);
        assertThat(arcade.game().ticks()).isZero();
    }

    @Test
    void startFollowsAGameThatIsOverOrPaused() {
        Player player = sitAt(builder()).press(UP).untilPanel();
        arcade.start();
        assertThat(player.pass(100).head()).isEqualTo(new Cell(6, 10));
        player.press(ESCAPE).arcade.start();
        assertThat(arcade.phase()).isEqualTo(COUNTDOWN);
        assertThat(player.scene().panel()).isEmpty();
    }

    @Test
    void timeSpentPausedIsNotTakenFromTheCountdown() {
        Player player = sitAt(builder()).press(RIGHT).type("p");
        arcade.resume();
        assertThat(player.jump(60_000 * MILLI).scene().banner()).isEqualTo("3");
    }

    @Test
    void aPauseButtonPausesThoughItsClickTookTheFocus() {
        sitAt(builder()).press(RIGHT, Signal.FOCUS_LOST).arcade.pause();
        assertThat(arcade.phase()).isEqualTo(PAUSED);
        assertThat(arcade.takeFocusRequest()).isFalse();
        arcade.resume();
        assertThat(List.of(arcade.takeFocusRequest(), arcade.takeFocusRequest()))
                .containsExactly(true, false);
    }

    @Test
    void aDemoObeysTheHostAndAsksForNoFocus() {
        Player player = sitAt(builder().demo(true));
        arcade.pause();
        assertThat(player.pass(1000).head()).isEqualTo(new Cell(5, 10));
        arcade.resume();
        assertThat(phases).containsExactly(PLAYING, PAUSED, PLAYING);
        assertThat(arcade.takeFocusRequest()).isFalse();
    }

    @Test
    void aReplayObeysTheHost() {
        Recorder recorder = new Recorder(field(20).build(), 1);
        IntStream.range(0, 5).forEach(tick -> recorder.step(Direction.UP));
        Player player = sitAt(builder().watch(recorder.replay())).pass(200);
        arcade.pause();
        assertThat(player.pass(1000).arcade.game().ticks()).isEqualTo(2);
        arcade.resume();
        player.pass(1000).arcade.restart();
        assertThat(arcade.game().ticks()).isZero();
        assertThat(phases).containsExactly(PLAYING, PAUSED, PLAYING, OVER, PLAYING);
    }

    @Test
    void theGameThatTheHostHoldsStaysAsItWas() {
        Player player = sitAt(builder()).press(RIGHT).tick();
        GameView held = arcade.game();
        player.tick();
        assertThat(held.snake().head()).isEqualTo(new Cell(6, 10));
    }

    private Arcade.Builder fastDemo() {
        Rules fast = Rules.builder()
                .board(Board.walled(6, 6))
                .foodCount(20)
                .speed(SpeedPolicy.constant(Duration.ofMillis(1)))
                .build();
        return builder().rules(fast).demo(true);
    }

    @Test
    void noScoreIsSkippedWhenTicksFallDueTogether() {
        List<Integer> scores = new ArrayList<>();
        sitAt(fastDemo().onScore(scores::add)).jump(30 * MILLI);
        int score = arcade.game().snake().score();
        assertThat(score).isGreaterThan(5);
        assertThat(scores).isEqualTo(IntStream.rangeClosed(1, score).boxed().toList());
    }

    @Test
    void eachEventIsToldOnceWhileTheGameStandsAtItsTick() {
        List<Event> events = new ArrayList<>();
        List<Boolean> headOnFood = new ArrayList<>();
        Player player = sitAt(fastDemo().onEvent(event -> {
            events.add(event);
            if (event instanceof Event.Ate ate) {
                headOnFood.add(ate.cell().equals(arcade.game().snake().head()));
            }
        }));
        player.pass(2000).press(ESCAPE);
        assertThat(headOnFood).hasSize(arcade.game().foodEaten()).containsOnly(true);
        assertThat(events).filteredOn(Event.Ended.class::isInstance).containsExactly(events.get(events.size() - 1));
    }

    @Test
    void aListenerCanPauseOnTheVeryTick() {
        sitAt(fastDemo().onScore(score -> arcade.pause())).jump(30 * MILLI);
        assertThat(arcade.game().snake().score()).isEqualTo(1);
    }

    @Test
    void whatAListenerCausesIsToldAfterItReturns() {
        List<String> heard = new ArrayList<>();
        sitAt(builder()
                        .onPhase(phase -> {
                            if (phase == OVER) {
                                arcade.restart();
                            }
                            heard.add(phase.name());
                        })
                        .onGameOver(game -> heard.add("replay")))
                .press(UP)
                .pass(5000);
        assertThat(heard).containsExactly("PLAYING", "OVER", "replay", "READY");
    }

    @Test
    void aListenerMayWaitForAnotherThreadToCloseTheArcade() {
        Player player = sitAt(builder()
                .onGameOver(game -> CompletableFuture.runAsync(arcade::close)
                        .orTimeout(30, TimeUnit.SECONDS)
                        .join()));
        assertThat(player.press(UP).pass(5000).arcade.isFinished()).isTrue();
    }

    @Test
    void withAViewListenersWaitForItsThread() {
        Player player = sitAt(builder());
        List<String> wakes = new ArrayList<>();
        arcade.onWake(() -> wakes.add("wake"));
        arcade.start();
        assertThat(wakes).hasSize(1);
        assertThat(phases).isEmpty();
        player.jump(0);
        assertThat(phases).containsExactly(PLAYING);
    }

    @Test
    void aClosedArcadeIgnoresItsHost() {
        sitAt(builder()).press(RIGHT).arcade.close();
        arcade.start();
        arcade.restart();
        assertThat(phases).containsExactly(PLAYING, PAUSED);
    }

    @Test
    void withNoMenuNoScreenOffersOrOpensOne() {
        Player player = sitAt(builder().menu(false));
        assertThat(player.press(ESCAPE).labels()).containsExactly("Play");
        assertThat(player.press(UP).scene().status().hint()).isEqualTo("P pause");
        assertThat(player.press(ESCAPE, ESCAPE).labels()).containsExactly("Resume", "Restart");
        assertThat(player.press(ENTER).untilPanel().press(ESCAPE).labels()).containsExactly("Play again");
    }

    @Test
    void aBareBoardIsPlayedAgainAndAgainWithArrowsAlone() {
        Player player = sitAt(builder().statusLine(false).panels(false));
        assertThat(player.press(ESCAPE).scene().panel()).isEmpty();
        assertThat(player.scene().status()).isEqualTo(Status.NONE);
        assertThat(player.press(UP).type("t").pass(5000).scene().panel()).isEmpty();
        player.press(UP, UP);
        assertThat(phases).containsExactly(PLAYING, OVER, READY, PLAYING);
    }
}
