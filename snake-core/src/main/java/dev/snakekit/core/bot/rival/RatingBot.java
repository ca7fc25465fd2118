package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What the rivals share: each rates its safe moves and takes the best, going straight on in a tie. */
public abstract class RatingBot {
    /** The most cells that one search looks at, so that a move is quick on any board. */
    static final int MOST_CELLS = 10_000;

    private @Nullable BreadthFirstSearch search;

    /** How good each safe move is in this position; higher is better. */
    abstract ToLongFunction<Direction> rating(GameView game, int player, BreadthFirstSearch search);

    /** The move for the next tick. */
    public final Direction choose(GameView game, int player) {
        List<Direction> moves = Moves.safe(game, player);
        if (moves.size() < 2) {
            return moves.isEmpty() ? game.snake(player).heading() : moves.get(0);
        }
        if (search == null || !search.grid.rules.equals(game.rules())) {
            search = new BreadthFirstSearch(new SearchGrid(game.rules()));
        }
        search.grid.read(game);
        return Moves.best(moves, rating(game, player, search));
    }

    /** The safe move that begins the shortest way to food or, with none in reach, that aims most nearly at it. */
    static Direction towardsFood(GameView game, int player, BreadthFirstSearch search) {
        SearchGrid grid = search.grid;
        Snake snake = game.snake(player);
        List<Direction> moves = Moves.safe(game, player);
        search.reset();
        moves.forEach(move -> search.seed(grid.next(snake, move), move.ordinal()));
        for (int seen = 0, cell = search.next();
                seen < MOST_CELLS && cell != BreadthFirstSearch.DONE;
                seen++, cell = search.next()) {
            if (grid.holds(game, cell, Content.FOOD)) {
                return SearchGrid.DIRECTIONS.get(search.owner(cell));
            }
        }
        return Moves.best(moves, move -> -distanceToFood(game, grid.cell(grid.next(snake, move))));
    }

    /** To the nearest food, as if nothing were in the way. */
    private static int distanceToFood(GameView game, Cell from) {
        return game.food().stream()
                .mapToInt(food -> Math.abs(food.x() - from.x()) + Math.abs(food.y() - from.y()))
                .min()
                .orElse(0);
    }

    /** Whether this player would die in a clash of heads with the other. */
    static boolean isThreat(GameView game, int player, int other) {
        Snake rival = game.snake(other);
        return other != player
                && rival.isAlive()
                && rival.length() >= game.snake(player).length();
    }

    /** Whether a threat can enter {@code cell} on the next tick. */
    static boolean isContested(GameView game, int player, SearchGrid grid, int cell) {
        for (int other = 0; other < game.players(); other++) {
            Snake rival = game.snake(other);
            if (isThreat(game, player, other)) {
                for (Direction move : SearchGrid.DIRECTIONS) {
                    if (move != rival.heading().opposite() && grid.next(rival, move) == cell) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
