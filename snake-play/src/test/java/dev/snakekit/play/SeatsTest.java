package dev.snakekit.play;

import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.DOWN;
import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.input.Input.Signal;
import dev.snakekit.play.scene.Phase;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.store.Store;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The host's own bots. */
class SeatsTest {
    private static final Bot CLIMBER = (game, player) -> Direction.UP;

    private final List<String> calls = new ArrayList<>();
    private Runnable onChoose = () -> {};
    private Arcade arcade;

    private static Arcade.Builder duel() {
        return Arcade.builder().rules(Rules.builder().players(2).build()).seed(1);
    }

    @Test
    void aNamedBotPlaysItsSeatAndKeepsItsNameInTheReplay() {
        List<Replay> games = new ArrayList<>();
        Player player = new Player(duel().player(1, "Mine\u001b", () -> CLIMBER).onGameOver(games::add));
        assertThat(player.press(DOWN).tick().scene().field().snakes())
                .extracting("heading")
                .containsExactly(Direction.DOWN, Direction.UP);
        assertThat(player.untilPanel().scene().status().stats())
                .extracting("label")
                .containsExactly("Wins", "You", "Mine");
        assertThat(new Player(Arcade.builder().watch(games.get(0))).stat("Mine"))
                .isEqualTo("0");
    }

    private final class ClosingBot implements Bot, AutoCloseable {
        @Override
        public Direction choose(GameView game, int player) {
            onChoose.run();
            calls.add("choose");
            return Direction.UP;
        }

        @Override
        public void close() {
            calls.add("close");
        }
    }

    @Test
    void aBotIsClosedOnceWhenItsGameEndsIsLeftOrIsQuit() {
        Player ending = new Player(duel().player(1, "Mine", ClosingBot::new));
        ending.press(DOWN).untilPanel();
        assertThat(calls).endsWith("close");
        ending.arcade.close();
        assertThat(calls).containsOnlyOnce("close");

        calls.clear();
        Player leaving = new Player(duel().player(1, "Mine", ClosingBot::new));
        leaving.press(DOWN).tick().arcade.restart();
        leaving.pass(1);
        assertThat(calls).containsExactly("choose", "close");

        calls.clear();
        new Player(duel().player(1, "Mine", ClosingBot::new))
                .press(DOWN)
                .tick()
                .arcade
                .close();
        assertThat(calls).containsExactly("choose", "close");
    }

    @Test
    void aBotIsNotClosedWhileItThinks() {
        Player player = new Player(duel().player(1, "Mine", ClosingBot::new));
        onChoose = player.arcade::close;
        player.press(DOWN).pass(200);
        assertThat(calls).containsExactly("choose", "close");
    }

    @Test
    void aPersonCanHaveTheSecondSeat() {
        Player player = new Player(
                duel().settings(settings -> settings.with(Option.PEOPLE, 2)).player(0, "Mine", () -> CLIMBER));
        assertThat(player.press(DOWN).tick().scene().field().snakes())
                .extracting("heading")
                .containsExactly(Direction.UP, Direction.DOWN);
        assertThat(player.stat("You")).isEqualTo("0 pts");
    }

    @Test
    void aGameOfBotsNeedsNoKeyboardAndKeepsItsPace() {
        Player player = new Player(duel().player(0, "Left", Autopilot::new).player(1, "Right", Autopilot::new));
        player.arcade.start();
        player.press(Signal.FOCUS_LOST, UP, ENTER).pass(100);
        player.pass(player.arcade.game().interval().toMillis() * 3);
        assertThat(player.arcade.game().ticks()).isEqualTo(4);
    }

    @Test
    void aBotsSoloGameSetsNoScore() {
        Arcade.Builder shared =
                Arcade.builder().store(Store.inMemory()).rules(field(20).build());
        Player person = new Player(shared.seed(1));
        Autopilot pilot = new Autopilot();
        Bot quitter = (game, seat) ->
                game.foodEaten() < 2 ? pilot.choose(game, seat) : game.snake().heading();
        Player bot =
                new Player(shared.player(0, "Mine", () -> quitter)).press(ENTER).untilPanel();
        assertThat(bot.text()).contains("Mine hit the wall").doesNotContain("New best");
        assertThat(person.press(UP).untilPanel().press(ENTER).stat("Best")).isEqualTo("0");
    }

    @Test
    void aSeatThatDoesNotExistAndABlankNameAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(duel().player(2, "Third", Autopilot::new)::build)
                .withMessage("a seat must be from 0 to 1, not 2");
        assertThatIllegalArgumentException().isThrownBy(() -> duel().player(-1, "None", Autopilot::new));
        assertThatIllegalArgumentException().isThrownBy(() -> duel().player(1, " ", Autopilot::new));
    }

    @Test
    void anotherThreadsCallsReturnWhileABotThinks() {
        Bot waitsForTheHost = (game, player) -> CompletableFuture.supplyAsync(() -> {
                    arcade.pause();
                    arcade.scene();
                    return arcade.game().snake(player).heading();
                })
                .orTimeout(30, TimeUnit.SECONDS)
                .join();
        Player player = new Player(duel().player(1, "Slow", () -> waitsForTheHost));
        arcade = player.arcade;
        assertThat(player.press(UP).pass(1000).arcade.phase()).isEqualTo(Phase.PAUSED);
        assertThat(arcade.game().ticks()).isZero();
    }

    @Test
    void aBotOnAnExecutorHoldsUpTheTickButNotTheKeys() {
        Deque<Runnable> thoughts = new ArrayDeque<>();
        AtomicInteger wakes = new AtomicInteger();
        Player player = new Player(duel().player(1, "Slow", () -> CLIMBER).thinkOn(thoughts::add));
        player.press(ENTER).pass(5000).press(DOWN).arcade.onWake(wakes::incrementAndGet);
        assertThat(player.arcade.nextWake()).as("no polling").isEmpty();
        assertThat(player.arcade.game().ticks()).isZero();

        thoughts.remove().run();
        assertThat(wakes).hasValue(1);
        assertThat(player.jump(0).arcade.game().ticks()).as("no burst").isEqualTo(1);
        assertThat(player.snake().heading()).isEqualTo(Direction.DOWN);
        assertThat(thoughts).as("it thinks ahead").hasSize(1);
    }

    @Test
    void aPilotThatRunsOutOfMemoryIsNoResultAndCostsNoScore() {
        Player player =
                new Player(Arcade.builder().rules(field(20).build()).seed(1).pilot(() -> {
                    throw new OutOfMemoryError("the pilot's plan");
                }));
        player.eatUntil(1).type("t").press(ENTER);
        assertThatThrownBy(() -> player.pass(1000)).isInstanceOf(OutOfMemoryError.class);
        assertThat(player.type("p").untilPanel().text()).contains("New best");
    }
}
