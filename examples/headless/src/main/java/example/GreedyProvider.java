package example;

import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.bot.BotProvider;

/** Offers {@link Greedy} to {@code snake simulate}. */
public class GreedyProvider implements BotProvider {
    @Override
    public String name() {
        return "greedy";
    }

    @Override
    public Bot create() {
        return new Greedy();
    }
}
