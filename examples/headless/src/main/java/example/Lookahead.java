package example;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Game;
import dev.snakekit.core.GameView;
import dev.snakekit.core.bot.Bot;

/** Steers a lone snake by trying each move, and letting {@link Greedy} play on from there. */
public class Lookahead implements Bot {
    private static final int DEPTH = 30;

    private final Bot rollout = new Greedy();

    @Override
    public Direction choose(GameView game, int player) {
        Game scratch = game.copy(0);
        Direction best = rollout.choose(game, player);
        int longest = survival(game, best, scratch);
        for (Direction move : Direction.values()) {
            int ticks = survival(game, move, scratch);
            if (ticks > longest) {
                longest = ticks;
                best = move;
            }
        }
        return best;
    }

    private int survival(GameView game, Direction move, Game scratch) {
        scratch.copyFrom(game, game.ticks()); // the same position, with food to come from this seed
        scratch.step(move);
        int ticks = 0;
        for (; ticks < DEPTH && !scratch.isOver(); ticks++) {
            scratch.step(rollout.choose(scratch, 0));
        }
        return scratch.snake().isAlive() ? DEPTH + 1 : ticks;
    }
}
