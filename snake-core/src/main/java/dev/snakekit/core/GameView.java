package dev.snakekit.core;

import dev.snakekit.core.variant.Gauge;
import dev.snakekit.core.variant.ItemKind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The read-only face of a {@link Game}, for bots and renderers. It is live: it changes as the game is stepped, and
 * must be read on the thread that steps it. Players are numbered from 0, and a number that is no
 * player's is an {@link IllegalArgumentException}. Methods that take and give only numbers allocate nothing; in them a
 * cell is its {@linkplain Board#index(int, int) index}.
 */
public interface GameView {
    /** The rules being played. */
    Rules rules();

    /** The number of players, living or dead. */
    int players();

    /** The first or only snake. */
    default Snake snake() {
        return snake(0);
    }

    /** That player's snake or, from {@link #players()} on, a double. */
    Snake snake(int player);

    /** The number of snakes: one for each player, then the doubles that a variant has added. */
    int snakes();

    /** An immutable snapshot of where food lies, with the items that are to be fetched, in reading order. */
    List<Cell> food();

    /** How much food lies on the board, items not counted. */
    int foodCount();

    /** The index of the cell of a food, from 0 to {@link #foodCount()} - 1, in no special order. */
    int food(int food);

    /** How many items of that kind are on the board. {@link Rules#itemKinds()} lists the kinds. */
    int itemCount(ItemKind kind);

    /** The index of the cell of an item, from 0 to {@link #itemCount} - 1. Removing one puts the last in its place. */
    int item(ItemKind kind, int item);

    /** Whether an item of that kind is on the cell with that index, perhaps under a snake. */
    boolean hasItem(ItemKind kind, int cell);

    /**
     * The number that the variant keeps with an item.
     *
     * @throws IllegalArgumentException if there is no such item
     */
    int itemValue(ItemKind kind, int cell);

    /** A player's figure on one of {@link Rules#gauges()}. */
    int gauge(Gauge gauge, int player);

    /** How far players see around their heads; 0 if they see all. Only scenes and {@link #observe} keep to it. */
    int sight();

    /** Whether (x, y) is within that player's sight, or next to food. */
    boolean isVisible(int player, int x, int y);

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

    /** Why it ended; empty while it runs. */
    Optional<Ending> ending();

    /** What the latest tick did, in order. A game that has just been started or copied has none. */
    List<Event> events();

    /**
     * A hash of the position, for a search's table: snakes, scores, food, items and the variants' numbers, but neither
     * the tick nor the food to come. It takes time in proportion to them, and may differ between releases.
     */
    long positionHash();

    /** The player who won; empty while the game runs, after a draw, and when a lone snake has died. */
    OptionalInt winner();

    /** What is at (x, y). Off the board that is a wall, or the cell it wraps to. Allocates nothing. */
    Content contentAt(int x, int y);

    /** What is on the cell with that index, which may be one that {@link Board#next(int, Direction)} gave. */
    Content contentAt(int cell);

    /**
     * Whether that player is alive, and its move would meet no wall, body or variant's refusal. Another snake's tail
     * counts as a body, as it may stay; another head may still enter the same cell. Asking to turn back means going
     * straight on. Allocates nothing.
     */
    boolean isSafe(int player, Direction move);

    /** {@link #isSafe} for all four moves at once, each as the bit {@code 1 << move.ordinal()}. */
    int safeMoves(int player);

    /**
     * Writes the square of {@code 2 * radius + 1} cells a side around that player's head, row by row, as
     * {@linkplain Content#code() codes}. Cells off the board are as in {@link #contentAt}. Allocates nothing.
     *
     * @throws IllegalArgumentException if the radius is negative or {@code out} is too short
     */
    default void observe(int player, int radius, byte[] out) {
        observe(player, radius, out, 0);
    }

    /** As {@link #observe(int, int, byte[])}, from {@code out[offset]} on. */
    void observe(int player, int radius, byte[] out, int offset);

    /** Writes the codes of the whole board as that player sees it, row by row, from {@code out[offset]} on. */
    void observeBoard(int player, byte[] out, int offset);

    /** An independent game in the same position, whose future food comes from {@code seed} and not this game's. */
    Game copy(long seed);
}
