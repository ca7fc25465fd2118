package dev.snakekit.core.variant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random sets of built-in variants, on random boards, played by snakes that make for the food. */
class CombinedVariantsTest {
    private static final int GAMES = 500;

    @Test
    void noneFailsAndThereIsAlwaysSomethingToFetch() {
        int meals = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Random random = new Random(seed);
            Game game = Game.start(randomRules(random), seed);
            while (!game.isOver()) {
                assertThat(game.food()).as(() -> game.rules() + "\n" + game).isNotEmpty();
                assertLinked(game);
                game.step(IntStream.range(0, game.players())
                        .mapToObj(player -> move(game, player))
                        .toArray(Direction[]::new));
            }
            assertThat(game.ending().orElseThrow().detail())
                    .as(() -> game.rules() + "\n" + game)
                    .isEmpty();
            meals += game.foodEaten();
        }
        assertThat(meals).isGreaterThan(3 * GAMES);
    }

    private static Rules randomRules(Random random) {
        while (true) {
            int width = random.nextInt(2, 18);
            int height = random.nextInt(2, 18);
            List<Cell> cells = Stream.generate(() -> new Cell(random.nextInt(width), random.nextInt(height)))
                    .limit(5 + random.nextInt(width))
                    .toList();
            try {
                Board board = Board.walled(width, height).withWrap(random.nextBoolean());
                if (random.nextBoolean()) {
                    board = board.withWalls(cells.subList(3, cells.size()))
                            .withPortals(Map.of(cells.get(0), cells.get(1)));
                }
                Rules.Builder rules = Rules.builder()
                        .board(board)
                        .players(random.nextInt(1, 4))
                        .foodCount(random.nextInt(1, 5))
                        .growth(random.nextInt(3))
                        .timeLimit(300);
                Stream.concat(Variants.all().stream(), Stream.of(Variants.warp(cells.subList(2, 3))))
                        .filter(variant -> random.nextInt(3) == 0)
                        .forEach(rules::variant);
                return rules.build();
            } catch (IllegalArgumentException refused) {
                // Draw again.
            }
        }
    }

    private static Direction move(Game game, int player) {
        Cell food = game.food().get(0);
        Snake snake = game.snake(player);
        return Stream.of(
                        snake.heading(), snake.heading().left(), snake.heading().right())
                .filter(way -> game.isSafe(player, way))
                .min(Comparator.comparing(way -> Math.abs(snake.head().x() + way.dx() - food.x())
                        + Math.abs(snake.head().y() + way.dy() - food.y())))
                .orElse(snake.heading());
    }

    /** Nothing is left over from food that has gone. */
    private static void assertLinked(Game game) {
        for (Variant variant : game.rules().variants()) {
            List<Integer> counts = variant.items().stream().map(game::itemCount).toList();
            boolean holds = switch (variant.name()) {
                case "keys", "boxes" -> counts.get(0).equals(counts.get(1));
                case "twin", "runaway", "teleport" ->
                    counts.get(0) == game.foodCount()
                            && IntStream.range(0, game.foodCount())
                                    .allMatch(
                                            food -> game.hasItem(variant.items().get(0), game.food(food)));
                case "poison" -> counts.get(0) <= game.foodCount();
                default -> true;
            };
            assertThat(holds)
                    .as(() -> variant.name() + counts + " in " + game.rules() + "\n" + game + game.events())
                    .isTrue();
        }
    }
}
