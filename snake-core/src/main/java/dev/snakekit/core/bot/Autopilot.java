package dev.snakekit.core.bot;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.autopilot.FallbackStrategy;
import dev.snakekit.core.bot.autopilot.StreetStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a lone snake to the end, in few moves. It is certain to fill the board if it plays from the first move, the
 * snake starts with length 1, the tail may be followed, and the board has no obstacle or portal. Size, edges, the
 * number of foods and bonuses do not matter. In any other game it only makes a safe move whenever there is one. Among
 * several snakes it plays as {@link Rival#HARD}.
 *
 * <p>It is deterministic. It keeps a plan from one tick to the next, and starts afresh whenever the game is not where
 * its last move led, so an instance can be reused for any game at any point. It belongs to one thread at a time.
 */
public final class Autopilot implements Bot {
    private final Bot rival = Rival.HARD.create();
    private @Nullable Rules rules;

    // Where the last move should have led. A Snake object belongs to one game, so it tells games apart.
    private @Nullable Snake expectedSnake;
    private long expectedTicks;
    private Cell expectedHead = new Cell(0, 0);
    private int expectedLength;

    /** For streets that run anticlockwise and clockwise, built when first needed; empty where there are none. */
    private final List<Optional<StreetStrategy>> strategies = new ArrayList<>();

    private @Nullable StreetStrategy strategy;
    private @Nullable FallbackStrategy fallback;

    /** An autopilot that has seen no game yet. */
    public Autopilot() {}

    @Override
    public Direction choose(GameView game, int player) {
        if (game.players() > 1
                || !game.rules().variants().isEmpty()
                || game.rules().growth() != 1) {
            return rival.choose(game, player);
        }
        Snake snake = game.snake(player);
        if (!isExpected(game, snake)) {
            startAfresh(game.rules());
        }
        Direction move = strategy == null ? null : strategy.choose(game);
        if (move == null) {
            strategy = findStreets(game);
            move = strategy == null ? null : strategy.choose(game);
        }
        if (move == null) {
            strategy = null;
            fallback = fallback == null ? new FallbackStrategy(game.rules()) : fallback;
            move = fallback.choose(game);
        }
        expectedSnake = snake;
        expectedTicks = game.ticks() + 1;
        expectedHead = game.rules().board().next(snake.head(), move).orElse(snake.head());
        expectedLength = snake.length() + (game.contentAt(expectedHead.x(), expectedHead.y()) == Content.FOOD ? 1 : 0);
        return move;
    }

    private boolean isExpected(GameView game, Snake snake) {
        return snake.equals(expectedSnake)
                && game.ticks() == expectedTicks
                && snake.head().equals(expectedHead)
                && snake.length() == expectedLength;
    }

    private void startAfresh(Rules played) {
        strategy = null;
        if (!played.equals(rules)) {
            rules = played;
            strategies.clear();
            fallback = null;
        } else if (fallback != null) {
            fallback.restart();
        }
    }

    /** A layout of streets that the snake keeps to already, or else one that it can get onto. */
    private @Nullable StreetStrategy findStreets(GameView game) {
        StreetStrategy joining = null;
        for (int layout = 0; layout < 2; layout++) {
            if (layout == strategies.size()) {
                strategies.add(StreetStrategy.of(game.rules(), layout == 1));
            }
            StreetStrategy candidate = strategies.get(layout).orElse(null);
            if (candidate != null && candidate.takeOver(game)) {
                if (candidate.isOnStreets()) {
                    return candidate;
                }
                joining = joining == null ? candidate : joining;
            }
        }
        return joining;
    }
}
