package dev.snakekit.core;

import java.util.OptionalInt;

/** Says who dies and who wins. It only reads the game, so the order of the players cannot matter. */
final class Referee {
    private final Snake[] snakes;
    private final byte[] grid;
    private final boolean solidTail;

    Referee(Rules rules, Snake[] snakes, byte[] grid) {
        this.snakes = snakes;
        this.grid = grid;
        this.solidTail = rules.solidTail();
    }

    /** What this tick does to a snake, once all have aimed and before any has moved. */
    Outcome judge(Snake snake) {
        byte met = grid[snake.target];
        if (met == Grid.WALL) {
            return Outcome.HIT_WALL;
        }
        if (Grid.isSnake(met)) {
            Snake owner = snakes[Grid.player(met)];
            if (!isLeaving(owner, snake.target) || grid[owner.target] == Grid.FOOD || areSwapping(snake, owner)) {
                return owner == snake ? Outcome.HIT_SELF : Outcome.HIT_SNAKE;
            }
        }
        for (Snake rival : snakes) {
            if (rival != snake && rival.target == snake.target && rival.length() >= snake.length()) {
                return Outcome.HIT_SNAKE;
            }
        }
        return met == Grid.FOOD ? Outcome.ATE : met == Grid.BONUS ? Outcome.ATE_BONUS : Outcome.MOVED;
    }

    /** Whether a head may enter {@code cell}, unless another enters it too. */
    boolean isSafe(Snake snake, int cell) {
        return grid[cell] != Grid.WALL && (!Grid.isSnake(grid[cell]) || isLeaving(snake, cell));
    }

    /** Whether {@code cell} is that snake's tail, and may be followed unless the snake eats. */
    private boolean isLeaving(Snake snake, int cell) {
        return cell == snake.tail && !solidTail;
    }

    private static boolean areSwapping(Snake one, Snake other) {
        return one != other && one.target == other.head && other.target == one.head;
    }

    /** Whether a lone snake is dead, or at most one of several is left. */
    boolean isDecided() {
        return living() < Math.min(2, snakes.length);
    }

    /** The winner of a game that is over. */
    OptionalInt winner() {
        boolean bySurvival = snakes.length == 1 || living() == 1;
        int best = 0;
        for (Snake snake : snakes) {
            best = Math.max(best, snake.score());
        }
        OptionalInt winner = OptionalInt.empty();
        for (int player = 0; player < snakes.length; player++) {
            if (bySurvival ? snakes[player].isAlive() : snakes[player].score() == best) {
                if (winner.isPresent()) {
                    return OptionalInt.empty();
                }
                winner = OptionalInt.of(player);
            }
        }
        return winner;
    }

    private int living() {
        int living = 0;
        for (Snake snake : snakes) {
            living += snake.isAlive() ? 1 : 0;
        }
        return living;
    }
}
