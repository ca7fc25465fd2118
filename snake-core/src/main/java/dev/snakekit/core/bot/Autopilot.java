package dev.snakekit.core.bot;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a lone snake to the end, in few moves. From a start of length 1 it fills every board that has no obstacle or
 * portal, of any size, walled or wrapping, provided that the tail may be followed. In any other game, and when it takes
 * over one in progress, it makes a safe move whenever there is one. Among several snakes it plays as {@link
 * Rival#HARD}.
 *
 * <p>It is deterministic. It keeps a plan from one tick to the next, and starts afresh whenever the game is not where
 * its last move led, so an instance can be reused for any game at any point. It belongs to one thread at a time.
 */
public final class Autopilot implements Bot {
    private @Nullable Bot rival;
    private @Nullable Rules rules;

    // Where the last move should have led. A snake is a live view, so it stands for its game.
    private @Nullable Snake expectedSnake;
    private long expectedTicks;
    private Cell expectedHead = new Cell(0, 0);
    private int expectedLength;

    /** For streets that run anticlockwise and clockwise, built when first needed; empty where there are none. */
    private final List<Optional<Driver>> drivers = new ArrayList<>();

    private @Nullable Driver driver;
    private @Nullable Forager forager;

    /** An autopilot that has seen no game yet. */
    public Autopilot() {}

    @Override
    public Direction choose(GameView game, int player) {
        if (game.players() > 1) {
            rival = rival == null ? Rival.HARD.create() : rival;
            return rival.choose(game, player);
        }
        Snake snake = game.snake(player);
        if (!isExpected(game, snake)) {
            startAfresh(game.rules());
        }
        Direction move = driver == null ? null : driver.drive(game);
        if (move == null) {
            driver = findDriver(game);
            move = driver == null ? null : driver.drive(game);
        }
        if (move == null) {
            driver = null;
            forager = forager == null ? new Forager(game.rules()) : forager;
            move = forager.choose(game);
        }
        expectedSnake = snake;
        expectedTicks = game.ticks() + 1;
        expectedHead = game.rules().board().next(snake.head(), move).orElse(snake.head());
        expectedLength = snake.length() + (game.contentAt(expectedHead.x(), expectedHead.y()) == Content.FOOD ? 1 : 0);
        return move;
    }

    /** It calls no record's {@code equals}, whose first use takes the JVM longer than a tick. */
    private boolean isExpected(GameView game, Snake snake) {
        return snake.equals(expectedSnake)
                && game.ticks() == expectedTicks
                && snake.head().compareTo(expectedHead) == 0
                && snake.length() == expectedLength;
    }

    private void startAfresh(Rules played) {
        driver = null;
        if (!played.equals(rules)) {
            rules = played;
            drivers.clear();
            forager = null;
        } else if (forager != null) {
            forager.restart();
        }
    }

    /** One whose streets the snake keeps to already, or else one whose streets it can get onto. */
    private @Nullable Driver findDriver(GameView game) {
        Driver joining = null;
        for (int layout = 0; layout < 2; layout++) {
            if (layout == drivers.size()) {
                drivers.add(Streets.of(game.rules(), layout == 1).map(Driver::new));
            }
            Driver candidate = drivers.get(layout).orElse(null);
            if (candidate != null && candidate.takeOver(game)) {
                if (candidate.isLawful()) {
                    return candidate;
                }
                joining = joining == null ? candidate : joining;
            }
        }
        return joining;
    }
}
