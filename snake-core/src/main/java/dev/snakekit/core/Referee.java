package dev.snakekit.core;

import static dev.snakekit.core.GameState.withoutFirst;

import dev.snakekit.core.engine.Grid;
import java.util.OptionalInt;

/** Says who dies and who wins. It moves nothing, so the order of the players cannot matter. */
final class Referee {
    private final GameState state;
    private final Snake[] snakes;
    private final Grid grid;
    private final boolean solidTail;

    Referee(GameState state) {
        this.snakes = state.snakes;
        this.state = state;
        this.grid = state.grid;
        this.solidTail = state.rules.solidTail();
    }

    /** Gives each of a set of snakes its outcome, once all have aimed. Returns the set of those that die. */
    int judge(int set) {
        int dead = 0;
        for (int rest = set; rest != 0; rest = withoutFirst(rest)) {
            Snake snake = state.first(rest);
            snake.setOutcome(judge(snake));
            dead |= snake.isAlive() ? 0 : 1 << snake.player;
        }
        return dead;
    }

    private Outcome judge(Snake snake) {
        byte met = grid.get(snake.target);
        if (met == Grid.WALL) {
            return Outcome.HIT_WALL;
        }
        if (met >= Grid.BODY) {
            Snake owner = snakes[met % Grid.BODY];
            if (!isLeaving(owner, snake.target) || grid.get(owner.target) == Grid.FOOD || areSwapping(snake, owner)) {
                return owner == snake ? Outcome.HIT_SELF : Outcome.HIT_SNAKE;
            }
        }
        for (int rest = state.alive & ~(1 << snake.player); rest != 0; rest = withoutFirst(rest)) {
            Snake rival = state.first(rest);
            if (rival.target == snake.target && rival.length() >= snake.length()) {
                return Outcome.HIT_SNAKE;
            }
        }
        return met == Grid.FOOD ? Outcome.ATE : met == Grid.BONUS ? Outcome.ATE_BONUS : Outcome.MOVED;
    }

    /** Whether that snake lives and would survive the move, unless another head enters the same cell. */
    boolean isSafe(Snake snake, Direction move) {
        if (!snake.isAlive()) {
            return false;
        }
        int cell = snake.ahead(snake.turned(move));
        return grid.get(cell) != Grid.WALL && (grid.get(cell) < Grid.BODY || isLeaving(snake, cell));
    }

    /** Whether {@code cell} is that snake's tail, and may be followed unless the snake eats. */
    private boolean isLeaving(Snake snake, int cell) {
        return cell == snake.body.tail() && !solidTail;
    }

    private static boolean areSwapping(Snake one, Snake other) {
        return one != other && one.target == other.body.head() && other.target == one.body.head();
    }

    /** The winner of a game that is over: the last one alive or else, of several, the only one with the best score. */
    OptionalInt winner() {
        int living = Integer.bitCount(state.alive);
        int best = 0;
        for (Snake snake : snakes) {
            best = Math.max(best, snake.score());
        }
        OptionalInt winner = OptionalInt.empty();
        for (Snake snake : snakes) {
            if (snakes.length == 1 || living == 1 ? snake.isAlive() : snake.score() == best) {
                if (winner.isPresent()) {
                    return OptionalInt.empty();
                }
                winner = OptionalInt.of(snake.player);
            }
        }
        return winner;
    }
}
