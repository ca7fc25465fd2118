package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Game;
import dev.snakekit.core.bot.Bot;
import org.junit.jupiter.api.Test;

class LearnerTest {
    @Test
    void trainingTeachesItToEat() {
        Learner learner = new Learner();
        double before = meanScore(learner.bot());
        learner.train(10_000);
        double after = meanScore(learner.bot());
        assertTrue(before < 2 && after > 15, "from " + before + " to " + after);
    }

    private static double meanScore(Bot bot) {
        int points = 0;
        for (int seed = 1; seed <= 100; seed++) {
            Game game = Game.start(Learner.RULES, -seed);
            while (!game.isOver() && game.ticks() < 1000) {
                game.step(bot.choose(game, 0));
            }
            points += game.snake().score();
        }
        return points / 100.0;
    }
}
