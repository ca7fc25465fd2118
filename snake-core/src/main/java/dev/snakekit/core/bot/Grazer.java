package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import java.util.function.ToLongFunction;

/** {@link Rival#MEDIUM}. It wants room for its body first, then no clash of heads, then food. */
final class Grazer extends Contender {
    @Override
    ToLongFunction<Direction> rating(GameView game, int player, Search search) {
        Snake snake = game.snake(player);
        // Without a whim now and then, two equal snakes can circle one food for ever.
        int whim = Moves.whim(game, player, 100);
        Direction wanted = whim < 4 ? Floor.DIRECTIONS.get(whim) : towardsFood(game, player, search);
        return move -> {
            int cell = search.floor.next(snake, move);
            long room = search.room(cell, Math.min(snake.length(), HORIZON));
            return 4 * room + (isContested(game, player, search.floor, cell) ? 0 : 2) + (move == wanted ? 1 : 0);
        };
    }
}
