package dev.snakekit.core.bot.rival;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.Moves;
import java.util.function.ToLongFunction;

/** The easy rival. It misses two turns in five, so that a person can beat it to the food. */
public final class EasyBot extends RatingBot {
    @Override
    ToLongFunction<Direction> rating(GameView game, int player, BreadthFirstSearch search, Direction toFood) {
        boolean missesTurn = Moves.jitter(game, player, 5) < 2;
        Direction wanted = missesTurn ? game.snake(player).heading() : toFood;
        return move -> move == wanted ? 1 : 0;
    }

    @Override
    boolean looksAhead() {
        return false;
    }
}
