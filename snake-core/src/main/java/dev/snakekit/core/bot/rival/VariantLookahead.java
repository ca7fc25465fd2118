package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.MealSearch;
import dev.snakekit.core.bot.search.ScratchGame;
import java.util.ArrayList;
import java.util.List;

/** What a rival cannot read from the board under variants, and so finds out by playing moves on a copy. */
final class VariantLookahead {
    private final BreadthFirstSearch search;
    private final MealSearch meals;
    private final ScratchGame trial;
    private final ScratchGame beyond;

    VariantLookahead(GameView game, BreadthFirstSearch search) {
        this.search = search;
        this.meals = new MealSearch(game);
        this.trial = new ScratchGame(game);
        this.beyond = new ScratchGame(game);
    }

    boolean tailsStay(GameView game, int player) {
        return trial.keepsGrowing(game, player);
    }

    /** The first move of a path to food or, if it is short and would gain nothing, of a line that does. */
    int firstMove(GameView game, int player, IntList path) {
        int first = path.get(0);
        boolean repaired = path.size() <= MealSearch.RUN_UP
                && !meals.follow(game, player, path, after -> true)
                && meals.repair(game, player, path, after -> true);
        return repaired ? path.get(0) : first;
    }

    /** Those of the moves that it survives longest, and then that neither cost points nor put the head in a trap. */
    List<Direction> safest(GameView game, int player, List<Direction> moves, boolean tailsStay) {
        List<Direction> safest = new ArrayList<>();
        int highest = Integer.MIN_VALUE;
        for (Direction move : moves) {
            trial.load(game, player);
            int safety = -1;
            if (trial.play(move.ordinal())) {
                Snake snake = trial.game().snake(player);
                boolean jumped = search.grid.head(snake) != search.grid.next(game.snake(player), move);
                boolean bad = trial.hasLostPoints() || (jumped && isTrapped(snake, tailsStay));
                safety = 2 * beyond.endurance(trial) + (bad ? 0 : 1);
            }
            if (safety > highest) {
                highest = safety;
                safest.clear();
            }
            if (safety == highest) {
                safest.add(move);
            }
        }
        return safest;
    }

    private boolean isTrapped(Snake snake, boolean tailsStay) {
        search.grid.read(trial.game(), tailsStay);
        search.reset();
        search.seedAhead(snake, 0);
        int enough = Math.min(snake.length(), RatingBot.MOST_CELLS);
        return search.room(enough) < enough;
    }
}
