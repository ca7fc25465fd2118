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
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysVariantTest {
    private static final String LOCKED = """
                r>k.......
                ..........
                ..........
                ......L...
                ..........
                ..........
                """;

    @Test
    void theKeyIsWhatToFetchAndOpensTheLock() {
        assertThat(game(LOCKED, Variants.keys()).food()).containsExactly(new Cell(2, 0));
        Game game = assertPlay(Variants.keys(), "R", "", """
                r>k. | .r>.
                .... | ....
                .L.. | .*..
                """);
        assertThat(game.snake().score()).isZero();
    }

    @Test
    void eachKeyOpensItsOwnLock() {
        assertPlay(Variants.keys(), "R", "", """
                r>k.k | .r>.k
                ..... | .....
                .L.L. | .*.L.
                """);
    }

    @Test
    void aLockKills() {
        assertThat(play(game("r>L.\n....\n...k\n", Variants.keys()), "R")
                        .snake()
                        .cause())
                .isEqualTo("lock");
    }

    @Test
    void newFoodIsLockedInAFairPlace() {
        for (Game game : starts(Rules.builder().board(Board.walled(12, 12)).variant(Variants.keys()), 30)) {
            assertThat(game.food()).hasSize(1).isEqualTo(cells(game, 'k'));
            Cell lock = cells(game, 'L').get(0);
            edit(game, world -> {
                world.remove(Variants.keys().items().get(1), index(game, lock.x(), lock.y()));
                assertThat(Placement.mayBlock(world, index(game, lock.x(), lock.y())))
                        .isTrue();
            });
        }
    }

    @Test
    void withNoFairPlaceFoodIsNotLocked() {
        assertThat(game("r>..\n.##.\n....\n", Variants.keys()).foodCount()).isEqualTo(1);
    }

    @Test
    void aBuriedKeyOrLockComesBack() {
        for (Cell cell : List.of(new Cell(2, 0), new Cell(6, 3))) {
            Game game = game(LOCKED, Variants.keys());
            Pictures.bury(game, cell.x(), cell.y());
            assertThat(cells(game, 'k')).hasSize(1).doesNotContain(cell).isEqualTo(game.food());
            assertThat(cells(game, 'L')).hasSize(1).doesNotContain(cell);
        }
    }
}
