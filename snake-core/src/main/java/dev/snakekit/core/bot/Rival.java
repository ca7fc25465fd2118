package dev.snakekit.core.bot;

import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.rival.EasyBot;
import dev.snakekit.core.bot.rival.ExpertBot;
import dev.snakekit.core.bot.rival.HardBot;
import dev.snakekit.core.bot.rival.MediumBot;
import java.util.function.BooleanSupplier;

/** The opponents for versus play, weakest first. Each beats the one before it in most games. */
public enum Rival {
    /** Misses some turns on its way to food, and sees danger only one cell ahead. */
    EASY,
    /** Takes the shortest way to food, and keeps out of dead ends and away from other heads. */
    MEDIUM,
    /** Fights for territory: cuts other snakes off, and goes for the food that it will reach first. */
    HARD,
    /** Plays moves and replies ahead on copies of the game, whatever its rules. Its bot is a {@link SearchingBot}. */
    EXPERT;

    /** A fresh bot of this strength. Its move depends on the game's position alone, unless a caller stops it. */
    public Bot create() {
        return switch (this) {
            case EASY -> new EasyBot()::choose;
            case MEDIUM -> new MediumBot()::choose;
            case HARD -> new HardBot()::choose;
            case EXPERT -> new Expert();
        };
    }

    /** The rivals' package cannot name this one's interfaces, as the two would form a cycle. */
    private static final class Expert implements SearchingBot {
        private final ExpertBot bot = new ExpertBot();

        @Override
        public Direction choose(GameView game, int player) {
            return bot.choose(game, player);
        }

        @Override
        public Direction choose(GameView game, int player, BooleanSupplier stop) {
            return bot.choose(game, player, stop);
        }
    }
}
