package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.function.ToLongFunction;

/** The medium rival. It wants room for its body first, then no clash of heads, then food. */
public final class MediumBot extends RatingBot {
    @Override
    ToLongFunction<Direction> rating(GameView game, int player, BreadthFirstSearch search, Direction toFood) {
        Snake snake = game.snake(player);
        // Without an arbitrary move now and then, two equal snakes can circle one food for ever.
        int jitter = Moves.jitter(game, player, 100);
        Direction wanted = jitter < 4 ? SearchGrid.DIRECTIONS.get(jitter) : toFood;
        return move -> {
            int cell = search.grid.next(snake, move);
            long room = search.room(cell, Math.min(snake.length(), MOST_CELLS));
            return 4 * room + (isContested(game, player, search.grid, cell) ? 0 : 2) + (move == wanted ? 1 : 0);
        };
    }
}
