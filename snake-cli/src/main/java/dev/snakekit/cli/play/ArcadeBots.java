package dev.snakekit.cli.play;

import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.play.Arcade;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Seats the bots of {@code --bot}. They think on threads of their own, so that a slow one blocks no key. */
final class ArcadeBots {
    private final ExecutorService threads = Executors.newCachedThreadPool();

    void seat(Arcade.Builder arcade, List<NamedBot> bots, int firstSeat) {
        for (int bot = 0; bot < bots.size(); bot++) {
            arcade.player(firstSeat + bot, bots.get(bot).name(), bots.get(bot).factory());
        }
        arcade.thinkOn(threads);
    }

    /** Gives the bots a moment to finish their moves and be closed. */
    void finish() {
        threads.shutdown();
        try {
            threads.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
