package dev.snakekit.play;

import static dev.snakekit.play.Player.field;
import static dev.snakekit.play.input.Input.Key.LEFT;
import static dev.snakekit.play.input.Input.Key.RIGHT;
import static dev.snakekit.play.input.Input.Key.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.Entry;
import dev.snakekit.core.variant.Variant;
import dev.snakekit.core.variant.World;
import dev.snakekit.core.variant.WorldView;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Phase;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a variant can do to a snake, as the arcade plays and shows it. */
class VariantPlayTest {
    private abstract static class Trial implements Variant {
        @Override
        public String id() {
            return "trial/1";
        }

        @Override
        public String help() {
            return "For a test.";
        }
    }

    private static Player afterEachTick(Consumer<World> edit) {
        return Player.of(field(20).variant(new Trial() {
            @Override
            public void ticked(World world) {
                edit.accept(world);
            }
        }));
    }

    @Test
    void aReversedSnakeDoesNotGlideAndLosesItsWaitingTurns() {
        Player player =
                afterEachTick(world -> world.reverse(0)).press(UP, LEFT, UP).tick();
        assertThat(player.snake().moved()).isFalse();
        assertThat(player.head()).isEqualTo(new Cell(4, 10));
        assertThat(player.tick().tick().snake().body())
                .containsExactlyInAnyOrder(new Cell(4, 10), new Cell(5, 10), new Cell(6, 10));
    }

    @Test
    void aSnakeThatWaitsDoesNotGlide() {
        Player player = Player.of(field(20).variant(new Trial() {
            @Override
            public Entry entry(WorldView world, int snake, int cell, Direction way) {
                return Entry.WAIT;
            }
        }));
        assertThat(player.press(RIGHT).tick().snake().moved()).isFalse();
    }

    @Test
    void aDoubleIsShownAndGlides() {
        Player player = Player.of(field(20).variant(new Trial() {
            @Override
            public void setUp(World world) {
                world.addDouble(0, world.rules().board().index(5, 3), Direction.RIGHT);
            }
        }));
        assertThat(player.press(RIGHT).tick().scene().field().snakes())
                .extracting(Figure::moved)
                .containsExactly(true, true);
    }

    @Test
    void aKilledSnakeCrashesAtItsHead() {
        Player player =
                afterEachTick(world -> world.kill(0, "poison")).press(RIGHT).tick();
        assertThat(player.snake().crash()).contains(player.head());
    }

    @Test
    void aGameThatEndsWithNoDeathIsOverWithNoCrash() {
        Player player = afterEachTick(world -> world.end("bored")).press(RIGHT).tick();
        assertThat(player.arcade.phase()).isEqualTo(Phase.OVER);
        assertThat(player.snake().crash()).isEmpty();
    }
}
