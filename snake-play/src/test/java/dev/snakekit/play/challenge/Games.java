package dev.snakekit.play.challenge;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.util.Random;

/** Games to make codes of. */
final class Games {
    private Games() {}

    /**
     * Stands in for a person: it keeps straight on while that brings food nearer, misses one turn in five, and makes a
     * needless one on one tick in 25. From that many meals on it steers no more.
     */
    static Replay casual(Rules rules, long seed, int meals) {
        Random random = new Random(seed);
        Recorder recorder = new Recorder(rules, seed);
        GameView game = recorder.game();
        while (!game.isOver() && game.ticks() < 5000) {
            recorder.step(
                    game.foodEaten() < meals ? move(game, random) : game.snake().heading());
        }
        return recorder.replay();
    }

    private static Direction move(GameView game, Random random) {
        Direction heading = game.snake().heading();
        Direction side = random.nextBoolean() ? heading.left() : heading.right();
        Direction turn = !game.isSafe(0, side) || (nears(game, side.opposite()) && game.isSafe(0, side.opposite()))
                ? side.opposite()
                : side;
        boolean wanted = nears(game, heading) ? random.nextInt(25) == 0 : random.nextInt(5) > 0;
        return !game.isSafe(0, heading) || (wanted && game.isSafe(0, turn)) ? turn : heading;
    }

    private static boolean nears(GameView game, Direction way) {
        Cell head = game.snake().head();
        Cell food = game.food().isEmpty() ? head : game.food().get(0);
        return (food.x() - head.x()) * way.dx() + (food.y() - head.y()) * way.dy() > 0;
    }
}
