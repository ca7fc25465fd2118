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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BoxesVariantTest {
    private static final String ROOM = "..........\n".repeat(7);

    @Test
    void aCrateIsPushedAhead() {
        Game game = assertPlay(Variants.boxes(), "R", "", """
                ...... | ......
                r>B... | .r>B..
                ....+. | ....+.
                ...... | ......
                """);
        assertThat(game.food()).containsExactly(new Cell(3, 1));
    }

    @Test
    void onItsMarkItTurnsIntoFood() {
        assertPlay(Variants.boxes(), "RURDD", "", """
                ...... | ......
                r>B... | ...d..
                ...... | ...v..
                ...+.. | ...*..
                ...... | ......
                """);
    }

    @Test
    void anyMarkWillDoAndTheOtherCrateGetsTheOneLeftOver() {
        Game game = assertPlay(Variants.boxes(), "R", "", """
                ....... | .......
                .....+. | .....+.
                r>B+... | .r>*...
                ....B.. | ....B..
                ....... | .......
                """);
        assertThat(game.itemValue(Variants.boxes().items().get(0), index(game, 4, 3)))
                .isEqualTo(index(game, 5, 1));
    }

    @Test
    void aCrateMaySlideAlongAWallTowardsItsMark() {
        assertPlay(Variants.boxes(), "R", "", """
                r>B..+. | .r>B.+.
                ....... | .......
                """);
        assertPlay(Variants.boxes(), "R", "", """
                .... | ....
                r>B. | .r>B
                ...+ | ...+
                .... | ....
                """);
    }

    @Test
    void aCrateThatIsStuckOrPushedIntoSomethingIsPlacedAnew() {
        for (String top : List.of(
                "r>B#......\n........+.\n", // Into a wall.
                "r>B.......\n........+.\n", // Along a wall, with the mark away from it.
                "..........\nr>B.#+....\n", // Up to a wall, with the mark behind it.
                "r>B.#.....\n...+......\n")) { // Into a corner.
            Game game = game(top + ROOM, Variants.boxes());
            List<Cell> marks = cells(game, '+');
            assertThat(play(game, "R").isOver()).isFalse();
            assertThat(cells(game, '+')).hasSize(1).isNotEqualTo(marks);
            assertThat(cells(game, 'B')).hasSize(1).isEqualTo(game.food());
        }
    }

    @Test
    void aNewCrateIsUpToThreePushesEachWayFromItsMarkAndClearOfWalls() {
        Set<Cell> offsets = new HashSet<>();
        for (Game game : starts(Rules.builder().board(Board.walled(14, 14)).variant(Variants.boxes()), 1500)) {
            Cell crate = cells(game, 'B').get(0);
            Cell mark = cells(game, '+').get(0);
            assertThat(List.of(crate, mark)).allMatch(cell -> cell.x() % 13 != 0 && cell.y() % 13 != 0);
            edit(
                    game,
                    world -> assertThat(Placement.isInFace(world, index(game, crate.x(), crate.y())))
                            .isFalse());
            offsets.add(new Cell(mark.x() - crate.x(), mark.y() - crate.y()));
        }
        assertThat(offsets).hasSize(48).allMatch(offset -> Math.abs(offset.x()) <= 3 && Math.abs(offset.y()) <= 3);
    }

    @Test
    void withNoRoomToPushFoodIsPlain() {
        assertThat(game("r>......\n........\n", Variants.boxes()).foodCount()).isEqualTo(1);
    }

    @Test
    void aBuriedCrateOrMarkComesBack() {
        for (int x : new int[] {4, 6}) {
            Game game = game("r>........\n....B.+...\n" + ROOM, Variants.boxes());
            Pictures.bury(game, x, 1);
            assertThat(cells(game, 'B'))
                    .hasSize(1)
                    .doesNotContain(new Cell(x, 1))
                    .isEqualTo(game.food());
            assertThat(cells(game, '+')).hasSize(1).doesNotContain(new Cell(x, 1));
        }
    }

    @Test
    void soDoesOneThatHasBeenPushed() {
        Game game = play(game("..........\nr>B.....+.\n" + ROOM, Variants.boxes()), "R");
        Pictures.bury(game, 8, 1);
        assertThat(cells(game, 'B')).hasSize(1).isEqualTo(game.food());
    }
}
