package dev.snakekit.bench.frontend;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.scene.Field;
import dev.snakekit.tui.TerminalFrontend;
import java.time.Duration;

/** Holds one moment of a game still in the terminal, for {@code snake-bench/terminal-screenshot}. */
final class TerminalStill {
    private TerminalStill() {}

    public static void main(String[] args) throws Frontend.Unavailable {
        Arcade arcade = Arcade.builder().seed(5).demo(true).build();
        // An arcade whose clock has been set ahead waits for the real one.
        arcade.advance(System.nanoTime() + Duration.ofDays(1).toNanos());
        while (!isWorthShowing(arcade.scene().field())) {
            arcade.advance(arcade.nextWake().orElseThrow());
        }
        new TerminalFrontend().run(arcade);
    }

    private static boolean isWorthShowing(Field field) {
        return field.snakes().get(0).body().size() >= 35
                && field.bonus().filter(bonus -> bonus.ticksLeft() == 50).isPresent();
    }
}
