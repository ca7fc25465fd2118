package dev.snakekit.core.variant;

import static dev.snakekit.core.variant.Pictures.assertPlay;
import static dev.snakekit.core.variant.Pictures.cells;
import static dev.snakekit.core.variant.Pictures.edit;
import static dev.snakekit.core.variant.Pictures.game;
import static dev.snakekit.core.variant.Pictures.index;
import static dev.snakekit.core.variant.Pictures.play;
import static dev.snakekit.core.variant.Pictures.starts;
import static dev.snakekit.core.variant.Pictures.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PoisonVariantTest {
    private static Rules.Builder open() {
        return Rules.builder().board(Board.wrapping(20, 20)).variant(Variants.poison());
    }

    @Test
    void itShortensYou() {
        assertPlay(Variants.poison(), "R", "", """
                rrrr>x | ....r>
                *..... | *.....
                """);
    }

    @Test
    void butNeverKillsAndCostsAMeal() {
        Game game = game("r>**x.\n......\n", with(Variants.poison(), "segments", 9));
        play(game, "RRR");
        assertThat(game.snake().length()).isEqualTo(1);
        assertThat(game.snake().score()).isEqualTo(game.rules().pointsPerFood());
        assertThat(cells(game, 'x')).doesNotContain(new Cell(4, 0));
    }

    @Test
    void eachFoodHasOneWithinTwoCells() {
        Set<Cell> offsets = new HashSet<>();
        for (Game game : starts(open(), 300)) {
            Cell food = game.food().get(0);
            assertThat(cells(game, 'x')).hasSize(1);
            Cell bad = cells(game, 'x').get(0);
            offsets.add(new Cell(bad.x() - food.x(), bad.y() - food.y()));
            edit(
                    game,
                    world -> assertThat(Placement.isInFace(world, index(game, bad.x(), bad.y())))
                            .isFalse());
        }
        assertThat(offsets).hasSize(24).allMatch(offset -> Math.abs(offset.x()) <= 2 && Math.abs(offset.y()) <= 2);
    }

    @Test
    void itGoesWhenItsFoodIsEatenEvenElsewhere() {
        Game game = starts(open().foodCount(3), 1).get(0);
        List<Cell> before = cells(game, 'x');
        Cell own = game.rules().board().cell(game.item(Variants.poison().items().get(0), 0));
        edit(
                game,
                world -> world.moveFood(
                        game.food(0), game.rules().board().next(game.snake().segment(0), Direction.RIGHT)));
        assertThat(cells(game, 'x')).isEqualTo(before);
        assertThat(cells(play(game, "R"), 'x')).hasSize(3).doesNotContain(own);
    }
}
