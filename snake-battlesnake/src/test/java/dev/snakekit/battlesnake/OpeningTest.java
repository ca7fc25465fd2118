package dev.snakekit.battlesnake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Game;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OpeningTest {
    @Test
    void fourSnakesTakeTheCornersOrTheSidesWithAFoodEachOnTheRim() {
        Set<Cell> heads = new HashSet<>();
        Set<String> food = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            Game game = Game.start(Ruleset.STANDARD.rules(4), seed);
            assertThat(IntStream.range(0, 4)
                            .mapToObj(player -> game.snake(player).head())
                            .filter(head -> head.x() == 5 || head.y() == 5)
                            .count())
                    .isIn(0L, 4L);
            assertThat(game.snake(3).stacked()).isEqualTo(2);
            assertThat(game.food()).hasSize(5).contains(new Cell(5, 5));
            heads.add(game.snake(0).head());
            game.food().stream()
                    .filter(cell -> cell.x() <= 5 && cell.y() <= 5)
                    .forEach(cell -> food.add(cell.x() + "," + cell.y()));
        }
        assertThat(heads).hasSize(8).allMatch(head -> head.x() % 4 == 1 && head.y() % 4 == 1);
        assertThat(food).containsExactlyInAnyOrder("0,2", "2,0", "0,4", "4,0", "5,5");
    }

    @Test
    void aCrowdOnASmallBoardGetsOnlyTheCentresFood() {
        assertThat(Game.start(Ruleset.STANDARD.rules(5, 7), 0).food()).containsExactly(new Cell(3, 3));
        assertThat(Game.start(Ruleset.STANDARD.rules(5, 8), 0).food()).containsExactly(new Cell(3, 4));
        assertThat(Game.start(Ruleset.STANDARD.rules(8), 0).food()).hasSize(9);
        assertThat(Game.start(Ruleset.CONSTRICTOR.rules(2), 0).food()).isEmpty();
    }
}
