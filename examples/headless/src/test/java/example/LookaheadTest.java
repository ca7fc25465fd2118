package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Game;
import dev.snakekit.core.Preset;
import dev.snakekit.core.bot.Bot;
import org.junit.jupiter.api.Test;

class LookaheadTest {
    @Test
    void itOutscoresTheBotThatItSearchesWith() {
        assertTrue(score(new Lookahead()) > score(new Greedy()));
    }

    private static int score(Bot bot) {
        Game game = Game.start(Preset.POCKET.rules(), 0);
        int score = 0;
        for (int seed = 0; seed < 10; seed++) {
            game.restart(seed);
            while (!game.isOver() && game.ticks() < 1000) {
                game.step(bot.choose(game, 0));
            }
            score += game.snake().score();
        }
        return score;
    }
}
