package dev.snakekit.play;

import static dev.snakekit.play.input.Input.Key.ENTER;
import static dev.snakekit.play.input.Input.Key.ESCAPE;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.input.Input.Signal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ArcadeProperties {
    @Provide
    Arbitrary<List<Input>> inputs() {
        Arbitrary<Integer> items = Arbitraries.integers().between(-1, 22);
        return Arbitraries.<Input>oneOf(
                        Arbitraries.of(Input.Key.class),
                        Arbitraries.of(ESCAPE, ENTER, UP, RIGHT),
                        Arbitraries.of("wasdptry 5ц\u001b".chars().boxed().toList())
                                .map(Input.Typed::new),
                        Arbitraries.of(
                                Signal.CLICK,
                                Signal.FOCUS_LOST,
                                Signal.HIDDEN,
                                Signal.SHOWN,
                                Signal.FITS,
                                Signal.SHOWN,
                                Signal.FITS,
                                new Input.TooSmall(9, 9),
                                new Input.Scroll(3)),
                        items.map(Input.Hover::new),
                        items.map(item -> new Input.Pick(item, item % 3 - 1)))
                .list()
                .ofMinSize(50)
                .ofMaxSize(300);
    }

    @Property(tries = 100, seed = "1")
    void noInputBreaksASceneOrLosesTheWayToANewGame(@ForAll("inputs") List<Input> inputs) {
        Player player = new Player(Arcade.builder().seed(1));
        for (Input input : inputs) {
            player.press(input).pass(170).scene().panel().ifPresent(panel -> {
                assertThat(panel.menu().selected())
                        .isBetween(0, Math.max(0, panel.menu().items().size() - 1));
                assertThat(panel.toString()).doesNotContain("\u001b");
            });
        }
        player.press(Signal.SHOWN, Signal.FITS);
        for (int escapes = 0; escapes < 5 && !player.title().equals("Menu"); escapes++) {
            player.press(ESCAPE);
        }
        assertThat(player.pick("New game").press(Input.Key.ENTER).tick().snake().moved()
                        || player.snake().crash().isPresent())
                .isTrue();
    }
}
