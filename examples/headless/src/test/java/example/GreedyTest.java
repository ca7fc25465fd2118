package example;

import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.testkit.BotProperties;

class GreedyTest extends BotProperties {
    @Override
    protected Bot bot() {
        return new Greedy();
    }
}
