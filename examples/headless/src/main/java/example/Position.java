package example;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Outcome;
import java.util.Arrays;

/** Sets a position up from text, and looks around in it. */
public class Position {
    public static void main(String[] args) {
        Game game = Game.parse("""
                .....
                rr>*.
                ..#..
                """);
        boolean safe = game.isSafe(0, Direction.DOWN); // false
        Content ahead = game.contentAt(3, 1); // FOOD
        byte[] window = new byte[3 * 3];
        game.observe(0, 1, window); // 0 0 0, 8 16 2, 0 1 0
        Outcome outcome = game.step(Direction.RIGHT); // ATE
        System.out.println(safe + " " + ahead + " " + Arrays.toString(window) + " " + outcome);
    }
}
