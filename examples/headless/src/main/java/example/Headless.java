package example;

import dev.snakekit.core.Board;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;

/** Lets the autopilot fill a board. */
public class Headless {
    public static void main(String[] args) {
        Rules rules = Rules.builder().board(Board.walled(10, 10)).randomStart(1).build();
        Game game = Game.start(rules, 42L);
        Bot bot = new Autopilot();
        while (!game.isOver()) {
            game.step(bot.choose(game, 0));
        }
        System.out.println(game.snake().outcome() + ", score " + game.snake().score());
    }
}
