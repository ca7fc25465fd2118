package dev.snakekit.core;

import java.util.OptionalInt;

/** Says who dies and who wins. It moves nothing, so the order of the players cannot matter. */
final class Referee {
    private final Snakes snakes;
    private final byte[] grid;
    private final boolean solidTail;

    Referee(Rules rules, Snakes snakes, byte[] grid) {
        this.snakes = snakes;
        this.grid = grid;
        this.solidTail = rules.solidTail();
    }

    /** A living snake's outcome, once all have aimed and before any has moved. */
    Outcome judge(Snake snake) {
        byte met = grid[snake.target];
        if (met == Grid.WALL) {
            return Outcome.HIT_WALL;
        }
        if (Grid.isSnake(met)) {
            Snake owner = snakes.get(Grid.player(met));
            if (!isLeaving(owner, snake.target) || grid[owner.target] == Grid.FOOD || areSwapping(snake, owner)) {
                return owner == snake ? Outcome.HIT_SELF : Outcome.HIT_SNAKE;
            }
        }
        for (Snake rival = snakes.first; rival != null; rival = rival.next) {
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

    /** Whether the game has ended: the board is full, a lone snake is dead, or at most one of several is left. */
    boolean end(boolean boardFull) {
        for (Snake snake = snakes.first; boardFull && snake != null; snake = snake.next) {
            if (snake.isAlive()) {
                snake.setOutcome(Outcome.FILLED_BOARD);
            }
        }
        return boardFull || snakes.living() < Math.min(2, snakes.count());
    }

    /** The winner of a game that is over. */
    OptionalInt winner() {
        boolean bySurvival = snakes.count() == 1 || snakes.living() == 1;
        int best = 0;
        for (Snake snake = snakes.first; snake != null; snake = snake.next) {
            best = Math.max(best, snake.score());
        }
        OptionalInt winner = OptionalInt.empty();
        for (Snake snake = snakes.first; snake != null; snake = snake.next) {
            if (bySurvival ? snake.isAlive() : snake.score() == best) {
                if (winner.isPresent()) {
                    return OptionalInt.empty();
                }
                winner = OptionalInt.of(snake.player);
            }
        }
        return winner;
    }
}
