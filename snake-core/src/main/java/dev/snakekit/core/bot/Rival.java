package dev.snakekit.core.bot;

import dev.snakekit.core.bot.rival.EasyBot;
import dev.snakekit.core.bot.rival.HardBot;
import dev.snakekit.core.bot.rival.MediumBot;
import dev.snakekit.core.bot.rival.RatingBot;
import java.util.function.Supplier;

/** The opponents for versus play, weakest first. Each beats the one before it in most games. */
public enum Rival {
    /** Misses some turns on its way to food, and sees danger only one cell ahead. */
    EASY(EasyBot::new),
    /** Takes the shortest way to food, and keeps out of dead ends and away from other heads. */
    MEDIUM(MediumBot::new),
    /** Fights for territory: cuts other snakes off, and goes for the food that it will reach first. */
    HARD(HardBot::new);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Supplier<RatingBot> constructor;

    Rival(Supplier<RatingBot> constructor) {
        this.constructor = constructor;
    }

    /** A fresh bot of this strength. Its move depends on the game's position alone. */
    public Bot create() {
        return constructor.get()::choose;
    }
}
