package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;

/**
 * Steers a snake. A bot may keep state between moves, so an instance serves one snake, on one thread at a time. If it
 * is {@link AutoCloseable}, the arcade and the command close it when its game is over or left.
 */
@FunctionalInterface
public interface Bot {
    /**
     * The move for the next tick. Call it only while the game runs and that player is alive.
     *
     * @param game the game, which the bot must not change; it can search ahead on a {@link GameView#copy copy}
     * @param player whose snake to steer, from 0
     */
    Direction choose(GameView game, int player);
}
