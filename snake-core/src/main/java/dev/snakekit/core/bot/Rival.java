package dev.snakekit.core.bot;

import java.util.function.Supplier;

/** The opponents for versus play, weakest first. Each beats the one before it in most games. */
public enum Rival {
    /** Dawdles towards food, and sees danger only one cell ahead. */
    EASY(Dawdler::new),
    /** Takes the shortest way to food, and keeps out of dead ends and away from other heads. */
    MEDIUM(Grazer::new),
    /** Fights for territory: cuts other snakes off, and goes for the food that it will reach first. */
    HARD(Hunter::new);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference has no state.
    private final Supplier<Bot> constructor;

    Rival(Supplier<Bot> constructor) {
        this.constructor = constructor;
    }

    /** A fresh bot of this strength. Its move depends on the game's position alone. */
    public Bot create() {
        return constructor.get();
    }
}
