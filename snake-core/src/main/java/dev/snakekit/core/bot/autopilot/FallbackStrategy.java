package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.search.BreadthFirstSearch;
import dev.snakekit.core.bot.search.IntList;
import dev.snakekit.core.bot.search.Moves;
import dev.snakekit.core.bot.search.SearchGrid;
import java.util.List;

/**
 * The autopilot's way to play off the {@link OneWayStreets}. It takes the shortest path to food if there is an {@link
 * EscapeSearch} from there, and otherwise plays for time. It makes a safe move whenever there is one, but proves no
 * win.
 */
public final class FallbackStrategy {
    /** After this many ticks for each cell without a meal, it eats with no way out, so that every game ends. */
    private static final int TICKS_A_CELL_BEFORE_RISK = 8;

    private final SearchGrid grid;
    private final BreadthFirstSearch search;
    private final EscapeSearch escape;

    /** The cells still to enter on the way to food, the next one last. */
    private final IntList path = new IntList();

    /** The way out from the end of that path, in the same order. A later search may miss it, so it is kept. */
    private final IntList wayOut = new IntList();

    private int length;
    private long ticksSinceMeal;
    private long lastTick;

    public FallbackStrategy(Rules rules) {
        this.grid = new SearchGrid(rules);
        this.search = new BreadthFirstSearch(grid);
        this.escape = new EscapeSearch(search);
    }

    public Direction choose(GameView game) {
        Snake snake = game.snake();
        ticksSinceMeal = snake.length() == length ? ticksSinceMeal + 1 : 0;
        length = snake.length();
        if (game.ticks() != lastTick + 1) {
            forgetPlans();
        }
        lastTick = game.ticks();
        List<Direction> moves = Moves.safe(game, 0);
        if (moves.isEmpty()) {
            return snake.heading();
        }
        if (path.size() == 0) {
            findPath(game);
        }
        if (path.size() > 0) {
            int next = path.removeLast();
            for (Direction move : moves) {
                if (grid.next(snake, move) == next) {
                    return move;
                }
            }
            forgetPlans();
        }
        return playForTime(game, moves);
    }

    /** Forgets the last game. */
    public void restart() {
        ticksSinceMeal = 0;
        forgetPlans();
    }

    /** After this long without a meal it accepts a way out that needs detours, and varies its moves. */
    private boolean isStalled() {
        return ticksSinceMeal > grid.size();
    }

    private void forgetPlans() {
        path.clear();
        wayOut.clear();
    }

    private void findPath(GameView game) {
        Snake snake = game.snake();
        int[] body = grid.indices(snake.body());
        grid.clear();
        grid.lay(body);
        search.reset();
        search.seedAhead(body[0], snake.heading(), 0);
        int food = search.next();
        while (food != BreadthFirstSearch.DONE && !grid.holds(game, food, Content.FOOD)) {
            food = search.next();
        }
        for (int cell = food; cell != BreadthFirstSearch.DONE; cell = search.parent(cell)) {
            path.add(cell);
        }
        boolean mayRisk = ticksSinceMeal > (long) TICKS_A_CELL_BEFORE_RISK * grid.size()
                || length + 1 == game.rules().playableCount();
        if (path.size() == 0) {
            return;
        }
        if (escape.existsAfter(body, path, true) && (!escape.isStretched() || isStalled())) {
            escape.copyWayTo(wayOut);
        } else if (mayRisk) {
            wayOut.clear();
        } else {
            path.clear();
        }
    }

    /**
     * Prefers the move with the longest way out, which leaves the most room. Next come a way out that needs detours,
     * the way out that it found earlier, and the move with the most room.
     */
    private Direction playForTime(GameView game, List<Direction> moves) {
        Snake snake = game.snake();
        int[] body = grid.indices(snake.body());
        Direction jitter = isStalled() ? moves.get(Moves.jitter(game, 0, moves.size())) : null;
        int known = wayOut.size() > 0 ? wayOut.removeLast() : SearchGrid.WALL;
        Direction best = moves.get(0);
        int highest = Integer.MIN_VALUE;
        for (Direction move : moves) {
            int cell = grid.next(snake, move);
            int rating;
            if (canEscapeThrough(game, body, cell)) {
                rating = move == jitter ? 2 * grid.size() : escape.isStretched() ? 1 : escape.ticks();
            } else {
                rating = cell == known ? 0 : escape.room() - grid.size();
            }
            if (rating > highest) {
                highest = rating;
                best = move;
                if (rating > 0) {
                    escape.copyWayTo(wayOut);
                }
            }
        }
        if (highest < 0) {
            wayOut.clear();
        }
        return best;
    }

    /** Food on the way out makes the snake grow, just as food on the first cell does. */
    private boolean canEscapeThrough(GameView game, int[] body, int cell) {
        IntList step = new IntList();
        step.add(cell);
        if (grid.holds(game, cell, Content.FOOD)) {
            return escape.existsAfter(body, step, true);
        }
        if (!escape.existsAfter(body, step, false)) {
            return false;
        }
        IntList way = new IntList();
        escape.copyWayTo(way);
        for (int i = 0; i < way.size(); i++) {
            if (grid.holds(game, way.get(i), Content.FOOD)) {
                return escape.existsAfter(body, step, true);
            }
        }
        return true;
    }
}
