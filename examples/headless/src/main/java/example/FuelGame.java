package example;

import dev.snakekit.core.Game;
import dev.snakekit.core.Rules;
import dev.snakekit.core.variant.Variants;

/** Goes straight on under {@link Fuel} and a built-in variant, until the tank is empty. */
public class FuelGame {
    public static void main(String[] args) {
        Rules rules =
                Rules.builder().variant(new Fuel(3)).variant(Variants.keys()).build();
        Game game = Game.start(rules, 1);
        while (!game.isOver()) {
            game.step(game.snake().heading());
        }
        System.out.println(game.snake().cause() + " on tick " + game.ticks());
    }
}
