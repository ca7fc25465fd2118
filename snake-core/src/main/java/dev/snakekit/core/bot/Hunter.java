package dev.snakekit.core.bot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import java.util.function.ToLongFunction;

/**
 * {@link Rival#HARD}. After each of its moves it lets all heads race across the board, and rates the move by the cells
 * and the food that it reaches first. Taking a cell from another snake counts as much as gaining one, so it cuts them
 * off where it can.
 */
final class Hunter extends Contender {
    private static final int CRAMPED = 1000;
    private static final int CONTESTED = 3000;
    private static final int FOOD = 40;
    private static final int STEP = 8;

    @Override
    ToLongFunction<Direction> rating(GameView game, int player, Search search) {
        Direction wanted = towardsFood(game, player, search);
        return move -> {
            int cell = search.floor.next(game.snake(player), move);
            return race(game, player, search, cell)
                    - (isContested(game, player, search.floor, cell) ? CONTESTED : 0)
                    + (move == wanted ? STEP : 0);
        };
    }

    private static long race(GameView game, int player, Search search, int entered) {
        Floor floor = search.floor;
        int length = game.snake(player).length();
        search.reset();
        seedOthers(game, player, search, length, Integer.MAX_VALUE);
        search.seed(entered, player);
        seedOthers(game, player, search, 0, length - 1);
        int mine = 0;
        int all = 0;
        boolean fed = false;
        for (int cell = search.next(); all < HORIZON && cell != Search.DONE; cell = search.next()) {
            all++;
            if (search.owner(cell) == player) {
                mine++;
                fed = fed || floor.holds(game, cell, Content.FOOD);
            }
        }
        return 100L * mine / all * 4 + (fed ? FOOD : 0) - (long) CRAMPED * Math.max(0, length + 2 - mine);
    }

    /** A longer snake wins a tie for a cell, so it is seeded earlier. */
    private static void seedOthers(GameView game, int player, Search search, int shortest, int longest) {
        for (int other = 0; other < game.players(); other++) {
            Snake rival = game.snake(other);
            if (other != player && rival.isAlive() && rival.length() >= shortest && rival.length() <= longest) {
                search.seedAhead(search.floor.index(rival.head()), rival.heading(), other);
            }
        }
    }
}
