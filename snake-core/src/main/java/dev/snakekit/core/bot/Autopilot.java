package dev.snakekit.core.bot;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.bot.autopilot.FallbackStrategy;
import dev.snakekit.core.bot.autopilot.StreetStrategy;
import dev.snakekit.core.bot.search.ScratchGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a lone snake to the end, in few moves. It is certain to fill the board if it plays from the first move, the
 * snake starts with length 1 and grows by 1, the tail may be followed, and there is no variant, obstacle or portal.
 * Size, edges, the number of foods and bonuses do not matter. In any other game it only makes a safe move whenever
 * there is one. Among several snakes it plays as {@link Rival#HARD}.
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
    private @Nullable ScratchGame scratch;

    /** Whether a variant of this game has sent the head elsewhere than the streets meant. */
    private boolean isMisled;

    /** An autopilot that has seen no game yet. */
    public Autopilot() {}

    @Override
    public Direction choose(GameView game, int player) {
        if (game.players() > 1) {
            return rival.choose(game, player);
        }
        Snake snake = game.snake(player);
        if (!isExpected(game, snake)) {
            startAfresh(game.rules());
        }
        Direction move = strategy == null ? null : strategy.choose(game);
        if (move == null && suitsStreets(game)) {
            strategy = findStreets(game);
            move = strategy == null ? null : strategy.choose(game);
        }
        isMisled = isMisled || (move != null && !goesAsAsked(game, move));
        if (move == null || isMisled) {
            strategy = null;
            fallback = fallback == null ? new FallbackStrategy(game) : fallback;
            move = fallback.choose(game);
        }
        expectedSnake = snake;
        expectedTicks = game.ticks() + 1;
        expectedHead = game.rules().board().next(snake.head(), move).orElse(snake.head());
        expectedLength = snake.length() + (game.contentAt(expectedHead.x(), expectedHead.y()) == Content.FOOD ? 1 : 0);
        return move;
    }

    /** Streets know of one snake that grows by one at a meal, and of no items. */
    private boolean suitsStreets(GameView game) {
        return !isMisled
                && game.rules().growth() == 1
                && game.rules().itemKinds().isEmpty()
                && game.snakes() == 1
                && game.snake().stacked() == 0;
    }

    /** Whether no variant would send the head elsewhere. */
    private boolean goesAsAsked(GameView game, Direction move) {
        if (game.rules().variants().isEmpty()) {
            return true;
        }
        scratch = scratch == null ? new ScratchGame(game) : scratch;
        scratch.load(game, 0);
        return scratch.play(move.ordinal())
                && scratch.game().snake().segment(0)
                        == game.rules().board().next(game.snake().segment(0), move);
    }

    /** Off the streets it checks its line on each tick, so there a variant may do as it likes with the snake. */
    private boolean isExpected(GameView game, Snake snake) {
        return snake.equals(expectedSnake)
                && game.ticks() == expectedTicks
                && (strategy == null || (snake.head().equals(expectedHead) && snake.length() == expectedLength));
    }

    private void startAfresh(Rules played) {
        strategy = null;
        isMisled = false;
        if (!played.equals(rules)) {
            rules = played;
            strategies.clear();
            fallback = null;
            scratch = null;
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
