package dev.snakekit.core.bot;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import java.util.List;

/**
 * The autopilot's way to play off the {@link Streets}. It takes the shortest path to food if the head can catch up
 * with the body from there, and otherwise plays for time. It makes a safe move whenever there is one, but proves no
 * win.
 */
final class Forager {
    private static final int TRAPPED = -1;

    /** After this many ticks a cell without a meal it risks one, so that no game goes on for ever. */
    private static final int PATIENCE = 8;

    private final Floor floor;
    private final Search search;

    /** The cells still to enter on the way to food, the next one last. */
    private final IntList path = new IntList();

    private int length;
    private long hunger;
    private long lastTick;

    Forager(Rules rules) {
        this.floor = new Floor(rules);
        this.search = new Search(floor);
    }

    Direction choose(GameView game) {
        Snake snake = game.snake();
        hunger = snake.length() == length ? hunger + 1 : 0;
        length = snake.length();
        if (game.ticks() != lastTick + 1) {
            path.clear();
        }
        lastTick = game.ticks();
        List<Direction> moves = Floor.safeMoves(game, 0);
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
            path.clear();
        }
        return playForTime(game, moves);
    }

    /** A new game begins with a full stomach. */
    void restart() {
        hunger = 0;
        path.clear();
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
        if (path.size() > 0 && !mayRisk && escape(body, path, true) == TRAPPED) {
            path.clear();
        }
    }

    /** The long way round to the tail leaves the most room; a whim now and then breaks out of a cycle. */
    private Direction playForTime(GameView game, List<Direction> moves) {
        Snake snake = game.snake();
        int[] body = floor.indices(snake.body());
        boolean restless = hunger > floor.size();
        Direction whim = moves.get(Floor.whim(game, 0, moves.size()));
        IntList step = new IntList();
        return Floor.best(moves, move -> {
            int cell = floor.next(snake, move);
            step.clear();
            step.add(cell);
            int escape = escape(body, step, floor.holds(game, cell, Content.FOOD));
            if (escape == TRAPPED) {
                return (long) search.taken() - floor.size();
            }
            return restless && move == whim ? floor.size() : escape;
        });
    }

    /**
     * After the snake has entered {@code steps}, last first: in how many ticks its head can enter a cell that its body
     * has left, from where it can follow itself for ever. {@link #TRAPPED} if it cannot.
     */
    private int escape(int[] body, IntList steps, boolean eats) {
        int[] after = new int[body.length + (eats ? 1 : 0)];
        for (int i = 0; i < after.length; i++) {
            after[i] = i < steps.size() ? steps.get(i) : body[i - steps.size()];
        }
        floor.clear();
        floor.lay(after);
        search.reset();
        int neck = steps.size() > 1 ? steps.get(1) : body[0];
        for (int direction = 0; direction < 4; direction++) {
            if (floor.next(after[0], direction) != neck) {
                search.seed(floor.next(after[0], direction), 0);
            }
        }
        for (int cell = search.next(); cell != Search.DONE; cell = search.next()) {
            if (floor.opensAt(cell) > 0 || search.tick(cell) > after.length) {
                return search.tick(cell);
            }
        }
        return TRAPPED;
    }
}
