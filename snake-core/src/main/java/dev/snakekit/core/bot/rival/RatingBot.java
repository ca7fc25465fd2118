package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What the rivals share: each rates its safe moves and takes the best, going straight on in a tie. */
public abstract class RatingBot {
    /** The most cells that one search looks at, so that a move is quick on any board. */
    static final int MOST_CELLS = 10_000;

    /** Once meals take this many ticks for each cell on average, it drops its caution, so that the game ends. */
    private static final int TICKS_A_CELL_BEFORE_RISK = 2;

    private final IntList path = new IntList();
    private @Nullable BreadthFirstSearch search;
    private @Nullable VariantLookahead lookahead;

    /** How good each safe move is in this position; higher is better. */
    abstract ToLongFunction<Direction> rating(GameView game, int player, BreadthFirstSearch search, Direction toFood);

    /** Whether it plays its moves out, to keep away from what variants have in store. */
    boolean looksAhead() {
        return true;
    }

    /** The move for the next tick. */
    public final Direction choose(GameView game, int player) {
        List<Direction> moves = Moves.safe(game, player);
        if (moves.size() < 2) {
            return moves.isEmpty() ? game.snake(player).heading() : moves.get(0);
        }
        if (search == null || !search.grid.rules.equals(game.rules())) {
            search = new BreadthFirstSearch(new SearchGrid(game.rules()));
            lookahead = game.rules().variants().isEmpty() ? null : new VariantLookahead(game, search);
        }
        boolean tailsStay = lookahead != null && lookahead.tailsStay(game, player);
        boolean isStalled = game.ticks() > (game.foodEaten() + 10L) * TICKS_A_CELL_BEFORE_RISK * search.grid.size();
        if (lookahead != null && looksAhead() && !isStalled) {
            moves = lookahead.safest(game, player, moves, tailsStay);
        }
        search.grid.read(game, tailsStay);
        Direction toFood = towardsFood(game, player, search, moves);
        if (isStalled) {
            int jitter = Moves.jitter(game, player, 2 * moves.size());
            return jitter < moves.size() ? moves.get(jitter) : toFood;
        }
        return Moves.best(moves, rating(game, player, search, toFood));
    }

    /** The safe move that begins the way to food or, with none in reach, that aims most nearly at it. */
    private Direction towardsFood(GameView game, int player, BreadthFirstSearch search, List<Direction> moves) {
        SearchGrid grid = search.grid;
        if (search.findFood(game, player, MOST_CELLS, BreadthFirstSearch.Lane.ANY, path)) {
            return SearchGrid.DIRECTIONS.get(lookahead == null ? path.get(0) : lookahead.firstMove(game, player, path));
        }
        return Moves.best(moves, move -> -distanceToFood(game, grid.cell(grid.next(game.snake(player), move))));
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
        return rival.player() != player
                && rival.isAlive()
                && rival.length() >= game.snake(player).length();
    }

    /** Whether a threat can enter {@code cell} on the next tick. */
    static boolean isContested(GameView game, int player, SearchGrid grid, int cell) {
        for (int other = 0; other < game.snakes(); other++) {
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
