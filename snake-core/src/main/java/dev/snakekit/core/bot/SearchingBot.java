package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.function.BooleanSupplier;

/** A bot that plays better the longer it may think. Core has no clock, so a caller that has one says when to stop. */
public interface SearchingBot extends Bot {
    /**
     * The best move found by the time that {@code stop} is true. Without it, the bot keeps to a budget of its own.
     *
     * @param stop asked on the calling thread, at least once a millisecond. Once true, it stays true.
     */
    Direction choose(GameView game, int player, BooleanSupplier stop);
}
