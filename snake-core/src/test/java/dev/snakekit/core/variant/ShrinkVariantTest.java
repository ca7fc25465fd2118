package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertBoard;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.starts;
import static dev.snakekit.core.variant.Pictures.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShrinkVariantTest {
    private static final String ROOM = """
                ........
                ........
                ...r>...
                ........
                ........
                ........
                """;

    @Test
    void stripesCreepInFromOppositeCorners() {
        assertBoard(play(game(ROOM, with(Variants.shrink(), "every", 2)), "DLURD"), "*", """
                //......
                ........
                ....d...
                ....v...
                ........
                ......//
                """);
    }

    @Test
    void wallsFollowEightCellsBehind() {
        Game game = play(game(ROOM, with(Variants.shrink(), "every", 1)), "DLURDLUR");
        assertThat(cells(game, 'X')).isEmpty();
        assertBoard(play(game, "DLURDL"), "*", """
                XXXXXX//
                ///..../
                /....../
                /..<l../
                /....///
                //XXXXXX
                """);
    }

    @Test
    void inTheEndItCoversAllTheFloorOfAnyBoard() {
        for (int size = 0; size < 25; size++) {
            Board board = Board.walled(4 + size % 5, 4 + size / 5)
                    .withWalls(List.of(new Cell(3, 0)))
                    .withPortals(Map.of(new Cell(0, 3), new Cell(1, 1)));
            Game game = starts(
                            Rules.builder()
                                    .board(board)
                                    .start(new Cell(1, 1), Direction.UP, 1)
                                    .variant(with(Variants.shrink(), "every", 1)),
                            1)
                    .get(0);
            for (int tick = 1; tick < 50; tick++) {
                game.edit(
                        game.rules().variants().get(1),
                        tick,
                        game.rules().variants().get(1)::ticked);
            }
            assertThat(cells(game, 'X')).hasSize(board.width() * board.height() - 2);
            assertThat(cells(game, '/')).isEmpty();
        }
    }
}
