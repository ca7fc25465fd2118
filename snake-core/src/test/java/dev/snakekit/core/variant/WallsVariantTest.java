package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.edit;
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
import dev.snakekit.core.bot.Rival;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WallsVariantTest {
    private static final String THREE_MEALS = "r>***.....\n" + "..........\n".repeat(9);

    @Test
    void eachMealRaisesAWall() {
        Game game = game(THREE_MEALS, Variants.walls());
        assertThat(cells(game, 'W')).isEmpty();
        assertThat(cells(play(game, "R"), 'W')).hasSize(1);
        assertThat(cells(play(game, "RR"), 'W')).hasSize(3);
    }

    @Test
    void orEverySoManyMeals() {
        Game game = game(THREE_MEALS, with(Variants.walls(), "every", 2));
        assertThat(cells(play(game, "R"), 'W')).isEmpty();
        assertThat(cells(play(game, "R"), 'W')).hasSize(1);
        assertThat(cells(play(game, "R"), 'W')).hasSize(1);
    }

    @Test
    void aWallKills() {
        Game game = play(game("r>W.\n...*\n....\n", Variants.walls()), "R");
        assertThat(game.snake().cause()).isEqualTo("wall");
    }

    @Test
    void rivalsFindTheWayRoundWalls() {
        String board = """
                .......
                ..WW...
                r>.W*..
                .WWW...
                .......
                """;
        Game game = game(board, Variants.walls());
        assertThat(Rival.MEDIUM.create().choose(game, 0)).isEqualTo(Direction.UP);
        assertThat(Rival.HARD.create().choose(game, 0)).isEqualTo(Direction.UP);
    }

    @Test
    void withNoFairPlaceNoneIsRaised() {
        assertPlay(Variants.walls(), "R", "*", """
                r>*. | rr>.
                .##. | .##.
                .... | ....
                """);
    }

    @Test
    void asManyWallsAsFitLeaveEveryOtherCellPlayable() {
        for (Game game : starts(Rules.builder().board(Board.walled(12, 9)).variant(Variants.walls()), 20)) {
            ItemKind wall = Variants.walls().items().get(0);
            edit(
                    game,
                    world -> IntStream.range(0, 100)
                            .map(i -> Placement.forSolid(world))
                            .filter(cell -> cell != World.NONE)
                            .forEach(cell -> world.put(wall, cell, 0)));
            List<Cell> walls = cells(game, 'W');
            Rules after = game.rules().toBuilder()
                    .board(game.rules().board().withWalls(walls))
                    .build();
            assertThat(walls).hasSizeGreaterThan(10);
            assertThat(after.playableCount()).isEqualTo(12 * 9 - walls.size());
        }
    }
}
