package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.starts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WarpVariantTest {
    private static final Variant WARP = Variants.warp(List.of(new Cell(3, 4), new Cell(0, 0)));

    @Test
    void aHeadComesOutOnARandomCellClearOfWalls() {
        Set<Cell> exits = new HashSet<>();
        for (Game game : starts(Rules.builder().board(Board.walled(8, 8)).variant(WARP), 30)) {
            assertThat(cells(game, '?')).containsExactly(new Cell(0, 0), new Cell(3, 4));
            assertThat(play(game, "R").snake().heading()).isEqualTo(Direction.RIGHT);
            exits.add(game.snake().head());
        }
        assertThat(exits)
                .hasSizeGreaterThan(10)
                .doesNotContain(new Cell(3, 4))
                .allMatch(exit -> exit.x() % 7 != 0 && exit.y() % 7 != 0);
    }

    @Test
    void anExitThatIsTakenIsDrawnAgain() {
        String board = "......\n".repeat(4) + "r>....\n.....*\n";
        Game game = game(board, WARP);
        Cell exit = play(game.copy(), "RR").snake().head();
        Pictures.bury(game, exit.x(), exit.y());
        assertThat(play(game, "R").snake().head()).isEqualTo(new Cell(2, 4));
        assertThat(play(game, "R").snake().head()).isNotIn(exit, new Cell(3, 4), new Cell(2, 4));
    }

    @Test
    void aBuriedWarpIsAWall() {
        Game game = starts(Rules.builder().board(Board.walled(8, 8)).variant(WARP), 1)
                .get(0);
        Pictures.bury(game, 3, 4);
        assertThat(game.isSafe(0, Direction.RIGHT)).isFalse();
    }

    @Test
    void itsCellsAreItsParameter() {
        assertThat(WARP.parameters()).isEqualTo(Map.of("cells", "0x0+3x4"));
        assertThat(WARP.create(Map.of("cells", "3x4 + 0x0+3x4"))).isEqualTo(WARP);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WARP.create(Map.of("cells", "3x4+")))
                .withMessageContaining("such as 3x4+10x2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WARP.create(Map.of("cell", "3x4")))
                .withMessageContaining("no parameter");
    }

    @Test
    void theyMustBeFloor() {
        Board open = Board.walled(8, 8);
        for (Board board : List.of(
                Board.walled(3, 3),
                open.withWalls(List.of(new Cell(0, 0))),
                open.withPortals(Map.of(new Cell(0, 0), new Cell(1, 1))))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(Rules.builder().board(board).variant(WARP)::build)
                    .withMessageContaining("is not on the floor");
        }
        assertThatIllegalArgumentException().isThrownBy(Rules.builder().variant(Variants.warp(List.of()))::build);
    }
}
