package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.function.ToLongFunction;

/**
 * The hard rival. After each of its moves it lets all heads race across the board, and rates the move by the cells
 * and the food that it reaches first. So it cuts other snakes off where it can, and lets contested food go.
 */
public final class HardBot extends RatingBot {
    // The weights of a rating. Reaching every cell first is worth WHOLE_BOARD.
    private static final int WHOLE_BOARD = 400;
    private static final int FIRST_TO_FOOD = 40;
    private static final int STEP_TO_OWN_FOOD = 100;
    private static final int STEP_TO_FOOD = 8;
    private static final int JITTER = 10;
    private static final int SEGMENT_WITHOUT_ROOM = -1000;
    private static final int CLASH_OF_HEADS = -3000;

    @Override
    ToLongFunction<Direction> rating(GameView game, int player, BreadthFirstSearch search, Direction toFood) {
        Snake snake = game.snake(player);
        // Without a small arbitrary preference, two equal snakes can circle one food for ever.
        Direction jitter = SearchGrid.DIRECTIONS.get(Moves.jitter(game, player, 4));
        return move -> {
            int cell = search.grid.next(snake, move);
            Territory territory = race(game, player, search, cell);
            return (long) WHOLE_BOARD * territory.cells() / Math.max(1, search.taken())
                    + (long) SEGMENT_WITHOUT_ROOM * Math.max(0, snake.length() + 2 - territory.cells())
                    + (isContested(game, player, search.grid, cell) ? CLASH_OF_HEADS : 0)
                    + (territory.hasFood() ? FIRST_TO_FOOD : 0)
                    + (move != toFood ? 0 : territory.hasFood() ? STEP_TO_OWN_FOOD : STEP_TO_FOOD)
                    + (move == jitter ? JITTER : 0);
        };
    }

    private record Territory(int cells, boolean hasFood) {}

    /** A snake that is no shorter wins a tie for a cell, so it is seeded earlier. */
    private static Territory race(GameView game, int player, BreadthFirstSearch search, int entered) {
        search.reset();
        seedOthers(game, player, search, true);
        search.seed(entered, player);
        seedOthers(game, player, search, false);
        int cells = 0;
        boolean hasFood = false;
        for (int cell = search.next(); cell != BreadthFirstSearch.DONE; cell = search.next()) {
            if (search.owner(cell) == player) {
                cells++;
                hasFood = hasFood || search.grid.holds(game, cell, Content.FOOD);
            }
            if (search.taken() == MOST_CELLS) {
                break;
            }
        }
        return new Territory(cells, hasFood);
    }

    private static void seedOthers(GameView game, int player, BreadthFirstSearch search, boolean threats) {
        for (int other = 0; other < game.players(); other++) {
            Snake rival = game.snake(other);
            if (other != player && rival.isAlive() && isThreat(game, player, other) == threats) {
                search.seedAhead(rival, other);
            }
        }
    }
}
