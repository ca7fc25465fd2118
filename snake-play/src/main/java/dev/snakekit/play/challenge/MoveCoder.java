package dev.snakekit.play.challenge;

import static dev.snakekit.play.challenge.Predictor.hash;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import java.util.HashMap;
import java.util.Map;

/**
 * Codes a lone snake's moves as the game is played. A move that anyone would make, such as away from a wall or towards
 * food, takes next to no room, and so do this player's habits once they have been seen.
 */
final class MoveCoder {
    private static final int TURNS = 0;
    private static final int TURNS_BACK = 1;
    private static final int TURNS_LEFT = 2;

    /** Spares a board with much food a search of all of it on every tick. */
    private static final int TICKS_BETWEEN_SEARCHES = 16;

    private final Predictor predictor = new Predictor(10);
    private final GameView game;

    /** For a cell and a heading, which way the snake last went from there: 1 left, 2 straight on, 3 right. */
    private final Map<Integer, Integer> earlier = new HashMap<>();

    private Cell target;
    private int straightTicks;
    private int lastTurn;

    MoveCoder(GameView game) {
        this.game = game;
        this.target = game.snake().head();
    }

    /** As {@link BitCoder#code}, for the move of the coming tick. */
    Direction code(BitCoder coder, Direction move) {
        Cell head = game.snake().head();
        Direction heading = game.snake().heading();
        aim(head);
        int ahead = Math.max(-1, Math.min(2, towardsTarget(head, heading)));
        int toLeft = Integer.signum(towardsTarget(head, heading.left()));
        boolean open = game.isSafe(0, heading);
        int openSide = (game.isSafe(0, heading.left()) ? 1 : 0) - (game.isSafe(0, heading.right()) ? 1 : 0);
        boolean canTurn = openSide != 0 || game.isSafe(0, heading.left());
        int place = game.rules().board().index(head.x(), head.y()) * 4 + heading.ordinal();
        int room = hash(hash(open ? 1 : 0, canTurn ? 1 : 0), openSide);
        int before = earlier.getOrDefault(place, 0);

        int turnGuess = turnPercent(open, canTurn, ahead, toLeft != 0 && toLeft * openSide >= 0);
        int habit = hash(turnGuess, Math.min(straightTicks, 2));
        int turn = 0;
        if (code(coder, move != heading, turnGuess, TURNS, turnGuess, habit, hash(hash(habit, room), before))) {
            if (code(coder, move == heading.opposite(), 1, TURNS_BACK, 0)) {
                return heading.opposite();
            }
            int leftGuess = 50 + (openSide != 0 ? 49 * openSide : 42 * toLeft);
            int rhythm = hash(leftGuess, straightTicks < 2 ? lastTurn : 0);
            boolean left = code(coder, move == heading.left(), leftGuess, TURNS_LEFT, rhythm, hash(rhythm, before));
            turn = left ? -1 : 1;
            lastTurn = turn;
        }
        straightTicks = turn == 0 ? straightTicks + 1 : 0;
        earlier.put(place, turn + 2);
        return turn == 0 ? heading : turn < 0 ? heading.left() : heading.right();
    }

    private boolean code(BitCoder coder, boolean bit, int percent, int question, int... situations) {
        return predictor.code(coder, bit, BitCoder.CERTAIN * percent / 100, question, situations);
    }

    /** The first guess at a turn, by how many cells the food lies ahead and whether a turn would lead towards it. */
    private static int turnPercent(boolean open, boolean canTurn, int ahead, boolean foodBeside) {
        if (!canTurn) {
            return 1;
        }
        if (!open) {
            return 97;
        }
        if (ahead < 0) {
            return 35;
        }
        if (!foodBeside) {
            return ahead == 0 ? 15 : 2;
        }
        return ahead == 0 ? 75 : 12 - 2 * ahead;
    }

    private int towardsTarget(Cell head, Direction way) {
        return (target.x() - head.x()) * way.dx() + (target.y() - head.y()) * way.dy();
    }

    private void aim(Cell head) {
        if (game.contentAt(target.x(), target.y()) != Content.FOOD || game.ticks() % TICKS_BETWEEN_SEARCHES == 0) {
            int least = Integer.MAX_VALUE;
            for (Cell food : game.food()) {
                int distance = Math.abs(food.x() - head.x()) + Math.abs(food.y() - head.y());
                target = distance < least ? food : target;
                least = Math.min(least, distance);
            }
        }
    }
}
