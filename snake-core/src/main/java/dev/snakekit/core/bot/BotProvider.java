package dev.snakekit.core.bot;

/**
 * Offers a bot by name. {@code snake --plugins} finds providers with {@link java.util.ServiceLoader}, so one
 * needs a public no-argument constructor and a line in {@code META-INF/services/dev.snakekit.core.bot.BotProvider}.
 * Its methods may be called from several threads at once.
 */
public interface BotProvider {
    /** What {@code --bot} and the results call it, in up to 60 characters. Letter case tells no two bots apart. */
    String name();

    /** A fresh bot for one game, sharing no mutable state with any other. */
    Bot create();
}
