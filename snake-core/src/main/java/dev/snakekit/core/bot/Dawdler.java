package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.function.ToLongFunction;

/** {@link Rival#EASY}. It misses two turns in five, so that a person can beat it to the food. */
final class Dawdler extends Contender {
    @Override
    ToLongFunction<Direction> rating(GameView game, int player, Search search) {
        boolean daydreaming = Moves.whim(game, player, 5) < 2;
        Direction wanted = daydreaming ? game.snake(player).heading() : towardsFood(game, player, search);
        return move -> move == wanted ? 1 : 0;
    }
}
