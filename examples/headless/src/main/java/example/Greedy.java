package example;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;
import java.util.Comparator;
import java.util.stream.Stream;

/** Takes the safe move that comes nearest to the food. */
public class Greedy implements Bot {
    @Override
    public Direction choose(GameView game, int player) {
        Cell head = game.snake(player).head();
        Cell food = game.food().get(0);
        return Stream.of(Direction.values())
                .filter(move -> move != game.snake(player).heading().opposite() && game.isSafe(player, move))
                .min(Comparator.comparingInt(move -> distance(head.towards(move), food)))
                .orElse(Direction.UP);
    }

    private static int distance(Cell from, Cell to) {
        return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
    }
}
