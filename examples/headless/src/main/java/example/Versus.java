package example;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Bot;

/** Lets two bots play each other. */
public class Versus {
    public static void main(String[] args) {
        Game game = Game.start(Rules.builder().players(2).build(), 42L);
        Bot bot = new Greedy();
        while (!game.isOver()) {
            game.step(new Direction[] {bot.choose(game, 0), bot.choose(game, 1)});
        }
        System.out.println("winner: " + game.winner());
    }
}
