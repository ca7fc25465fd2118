package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.edit;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.index;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.starts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import org.junit.jupiter.api.Test;

class TeleportVariantTest {
    private static final String PAIR = """
                .......
                r>*....
                .......
                ....*..
                .......
                """;

    @Test
    void theHeadComesOutAtTheOtherFoodAndBothAreGone() {
        Game game = play(game(PAIR, Variants.teleport()), "R");
        assertThat(game.snake().body()).containsExactly(new Cell(4, 3), new Cell(1, 1), new Cell(0, 1));
        assertThat(game.snake().heading()).isEqualTo(Direction.RIGHT);
        assertThat(game.foodEaten()).isEqualTo(1);
        assertThat(cells(game, 'o')).isEqualTo(game.food()).hasSize(4).doesNotContain(new Cell(2, 1));
    }

    @Test
    void newFoodIsPairedAndClearOfWalls() {
        for (Game game :
                starts(Rules.builder().board(Board.walled(8, 8)).foodCount(2).variant(Variants.teleport()), 20)) {
            assertThat(game.food()).hasSize(4).allMatch(food -> food.x() % 7 != 0 && food.y() % 7 != 0);
            assertPaired(game);
        }
    }

    @Test
    void aPairHoldsWhenOneIsMoved() {
        Game game = game(PAIR, Variants.teleport());
        edit(game, world -> world.moveFood(index(game, 4, 3), index(game, 0, 4)));
        assertPaired(game);
        assertThat(play(game, "R").snake().head()).isEqualTo(new Cell(0, 4));
    }

    @Test
    void foodWhosePairIsBuriedGetsAnother() {
        Game game = game(PAIR, Variants.teleport());
        Pictures.bury(game, 4, 3);
        assertThat(game.food()).contains(new Cell(2, 1));
        assertPaired(game);
    }

    @Test
    void foodWithNoPairCanBeMovedAndTaken() {
        Game game = game(PAIR, Variants.teleport());
        edit(game, world -> {
            world.removeFood(index(game, 4, 3));
            world.moveFood(index(game, 2, 1), index(game, 0, 4));
            assertThat(cells(game, 'o')).isEqualTo(game.food());
            world.removeFood(index(game, 0, 4));
        });
        assertPaired(game);
    }

    @Test
    void foodWithNoPairIsPlainFood() {
        Game game = assertPlay(Variants.teleport(), "U", "", """
                d* | d^
                r> | ru
                """);
        assertThat(game.snake().outcome()).isEqualTo(Outcome.FILLED_BOARD);
    }

    private static void assertPaired(Game game) {
        ItemKind ring = Variants.teleport().items().get(0);
        assertThat(cells(game, 'o')).isEqualTo(game.food());
        for (int food = 0; food < game.foodCount(); food++) {
            int other = game.itemValue(ring, game.food(food));
            assertThat(other).isNotEqualTo(game.food(food));
            assertThat(game.itemValue(ring, other)).isEqualTo(game.food(food));
        }
    }
}
