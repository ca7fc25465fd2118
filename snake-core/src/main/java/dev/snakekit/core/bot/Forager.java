package dev.snakekit.core.bot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import java.util.List;

/**
 * The autopilot's way to play off the {@link Streets}. It takes the shortest path to food if there is an {@link
 * Escape} from there, and otherwise plays for time. It makes a safe move whenever there is one, but proves no
 * win.
 */
final class Forager {
    /** After this many ticks a cell without a meal it risks one, so that no game goes on for ever. */
    private static final int PATIENCE = 8;

    private final Floor floor;
    private final Search search;
    private final Escape escape;

    /** The cells still to enter on the way to food, the next one last. */
    private final IntList path = new IntList();

    /** The way out from the end of that path, in the same order. A later search may miss it, so it is kept. */
    private final IntList wayOut = new IntList();

    private int length;
    private long hunger;
    private long lastTick;

    Forager(Rules rules) {
        this.floor = new Floor(rules);
        this.search = new Search(floor);
        this.escape = new Escape(search);
    }

    Direction choose(GameView game) {
        Snake snake = game.snake();
        hunger = snake.length() == length ? hunger + 1 : 0;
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
                if (floor.next(snake, move) == next) {
                    return move;
                }
            }
            forgetPlans();
        }
        return playForTime(game, moves);
    }

    /** A new game begins with a full stomach. */
    void restart() {
        hunger = 0;
        forgetPlans();
    }

    /** A restless snake accepts a tight way out, and breaks out of a cycle on a whim. */
    private boolean isRestless() {
        return hunger > floor.size();
    }

    private void forgetPlans() {
        path.clear();
        wayOut.clear();
    }

    private void findPath(GameView game) {
        Snake snake = game.snake();
        int[] body = floor.indices(snake.body());
        floor.clear();
        floor.lay(body);
        search.reset();
        search.seedAhead(body[0], snake.heading(), 0);
        int food = search.next();
        while (food != Search.DONE && !floor.holds(game, food, Content.FOOD)) {
            food = search.next();
        }
        for (int cell = food; cell != Search.DONE; cell = search.parent(cell)) {
            path.add(cell);
        }
        boolean mayRisk = hunger > (long) PATIENCE * floor.size()
                || length + 1 == game.rules().playableCount();
        if (path.size() == 0) {
            return;
        }
        if (escape.existsAfter(body, path, true) && (!escape.isStretched() || isRestless())) {
            escape.copyWayTo(wayOut);
        } else if (mayRisk) {
            wayOut.clear();
        } else {
            path.clear();
        }
    }

    /**
     * The long way round to the tail leaves the most room. Failing that it takes a stretched way out, then the one that
     * it knew, and with none the most room.
     */
    private Direction playForTime(GameView game, List<Direction> moves) {
        Snake snake = game.snake();
        int[] body = floor.indices(snake.body());
        Direction whim = isRestless() ? moves.get(Moves.whim(game, 0, moves.size())) : null;
        int known = wayOut.size() > 0 ? wayOut.removeLast() : Floor.WALL;
        Direction best = moves.get(0);
        int highest = Integer.MIN_VALUE;
        for (Direction move : moves) {
            int cell = floor.next(snake, move);
            int rating;
            if (canEscapeThrough(game, body, cell)) {
                rating = move == whim ? 2 * floor.size() : escape.isStretched() ? 1 : escape.ticks();
            } else {
                rating = cell == known ? 0 : escape.room() - floor.size();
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
        if (floor.holds(game, cell, Content.FOOD)) {
            return escape.existsAfter(body, step, true);
        }
        if (!escape.existsAfter(body, step, false)) {
            return false;
        }
        IntList way = new IntList();
        escape.copyWayTo(way);
        for (int i = 0; i < way.size(); i++) {
            if (floor.holds(game, way.get(i), Content.FOOD)) {
                return escape.existsAfter(body, step, true);
            }
        }
        return true;
    }
}
