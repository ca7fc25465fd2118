package dev.snakekit.core.variant;

import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import java.util.List;
import java.util.Map;

/**
 * A change to the rules. A variant is immutable, as one object serves many games on many threads: whatever changes
 * belongs in the {@link World}, and is then copied, replayed and saved with the game. Two variants with the same id and
 * parameters must play alike.
 *
 * <p>The methods from {@link #steer} to {@link #foodPlaced} are called on each tick, in the order in which they stand
 * here; several variants are asked in the order of their ids. Those that get a {@link WorldView} are questions about
 * the position before the tick, which {@code isSafe} asks too. A variant that throws ends its game, with a message that
 * names it.
 *
 * <p>A cell is an {@linkplain dev.snakekit.core.Board#index(int, int) index}. A snake's number is its player's, unless
 * it is a {@linkplain World#addDouble double}.
 */
public interface Variant extends VariantProvider {
    /** One line that tells a player what is different. */
    String help();

    /** What {@link #create} needs to make this variant again. Keys are lower-case words. */
    default Map<String, String> parameters() {
        return Map.of();
    }

    /** By default there is only this one. Override it if the variant has {@linkplain Parameter parameters}. */
    @Override
    default Variant create(Map<String, String> parameters) {
        Parameter.refuseUnknown(this, parameters);
        if (!parameters().entrySet().containsAll(parameters.entrySet())) {
            throw new IllegalArgumentException(name() + " cannot be given " + parameters);
        }
        return this;
    }

    /** The kinds of item that it puts on the board. */
    default List<ItemKind> items() {
        return List.of();
    }

    /** The figures that it shows on the status line. */
    default List<Gauge> gauges() {
        return List.of();
    }

    /**
     * Refuses rules with which it makes no sense.
     *
     * @throws IllegalArgumentException with a message that names what does not go together
     */
    default void check(Rules rules) {}

    /** How much food the game keeps on the board. With 0 it places none, and a board without food is not full. */
    default int foodCount(int usual) {
        return usual;
    }

    /** Whether a snake that is asked to turn back does so, and runs into its neck. */
    default boolean allowsTurningBack() {
        return false;
    }

    /** Called once the snakes are on their starts, before any food is placed. */
    default void setUp(World world) {}

    /** The way that a snake is to go, given what its player asked for. */
    default Direction steer(WorldView world, int snake, Direction asked) {
        return asked;
    }

    /** The cell where a head lands that is going to {@code cell}, which is not a wall of the board. */
    default int aim(WorldView world, int snake, int cell) {
        return cell;
    }

    /**
     * Whether a head may enter that cell, which may lie just off the board. The sternest answer of all variants holds.
     * Walls, solid items and snakes are deadly even if all answer {@link Entry#ENTER}.
     */
    default Entry entry(WorldView world, int snake, int cell, Direction way) {
        return Entry.ENTER;
    }

    /** Whether a snake whose move would kill it waits instead. */
    default boolean spares(WorldView world, int snake) {
        return false;
    }

    /** Called for each snake that has moved, once all have. Its outcome tells whether it ate. */
    default void entered(World world, int snake, int cell) {}

    /** Called once a tick, before missing food is placed. Leave a free cell for that, or the game ends. */
    default void ticked(World world) {}

    /** Called for each food that the game has just placed, unless an earlier variant has taken it away. */
    default void foodPlaced(World world, int cell) {}

    /** Called as soon as another variant has moved food or, with {@link World#NONE} for {@code to}, taken it off. */
    default void foodMoved(World world, int from, int to) {}

    /** Called as soon as another variant has put a solid item on a cell with items, or called {@link World#bury}. */
    default void buried(World world, int cell) {}
}
