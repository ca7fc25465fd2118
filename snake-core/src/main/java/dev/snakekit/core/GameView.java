package dev.snakekit.core;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The read-only face of a {@link Game}, for bots and renderers. It is live: it changes as the game is stepped, and
 * must be read on the thread that steps it. Players are numbered from 0, and a number that is no
 * player's is an {@link IllegalArgumentException}.
 */
public interface GameView {
    /** The rules being played. */
    Rules rules();

    /** The number of snakes, living or dead. */
    int players();

    /** The first or only snake. */
    default Snake snake() {
        return snake(0);
    }

    /** That player's snake. */
    Snake snake(int player);

    /** An immutable snapshot of where food lies, in reading order. */
    List<Cell> food();

    /** The bonus on the board, if any. */
    Optional<Bonus> bonus();

    /** Food eaten so far by all snakes; bonuses do not count. */
    int foodEaten();

    /** The number of ticks played. */
    long ticks();

    /** The time until the next tick, by the rules' {@link SpeedPolicy}. */
    Duration interval();

    /** Whether the game has ended. */
    boolean isOver();

    /** The player who won; empty while the game runs, after a draw, and when a lone snake has died. */
    OptionalInt winner();

    /** What is at (x, y). Off the board that is a wall, or the cell it wraps to. Allocates nothing. */
    Content contentAt(int x, int y);

    /**
     * Whether that player is alive and its move would meet no wall or body on the next tick. Another snake's tail
     * counts as a body, as it may stay; another head may still enter the same cell. Asking to turn back means going
     * straight on. Allocates nothing.
     */
    boolean isSafe(int player, Direction move);

    /**
     * Writes the square of {@code 2 * radius + 1} cells a side around that player's head, row by row, as
     * {@linkplain Content#code() codes}. Cells off the board are as in {@link #contentAt}. Allocates nothing.
     *
     * @throws IllegalArgumentException if the radius is negative or {@code out} is too short
     */
    void observe(int player, int radius, byte[] out);

    /** An independent game in the same position, whose future food comes from {@code seed} and not this game's. */
    Game copy(long seed);
}
