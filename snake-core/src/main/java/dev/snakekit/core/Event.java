package dev.snakekit.core;

import dev.snakekit.core.variant.ItemKind;
import java.util.Optional;

/**
 * Something that a tick did, for sound, effects and drawing. Immutable. A snake is given by its number in
 * {@link GameView#snake(int)}.
 */
public sealed interface Event {
    /**
     * Food, the bonus or an item.
     *
     * @param content {@link Content#FOOD} or {@link Content#BONUS}; for an item, what its cell reads as
     * @param bonusKind for the bonus its position in {@link BonusRules#kinds()}, and otherwise 0
     * @param item its kind, if it is an item
     */
    record Thing(Content content, int bonusKind, Optional<ItemKind> item) {}

    /**
     * A snake ate food or the bonus, or picked an item up.
     *
     * @param snake who
     * @param thing what
     * @param cell where
     * @param points what food or the bonus scored; 0 for an item
     */
    record Ate(int snake, Thing thing, Cell cell, int points) implements Event {}

    /**
     * Something appeared.
     *
     * @param thing what
     * @param cell where
     */
    record Placed(Thing thing, Cell cell) implements Event {}

    /**
     * Something went without being eaten.
     *
     * @param thing what
     * @param cell from where
     */
    record Removed(Thing thing, Cell cell) implements Event {}

    /**
     * Food or an item changed its cell.
     *
     * @param thing what
     * @param from its old cell
     * @param to its new one
     */
    record Moved(Thing thing, Cell from, Cell to) implements Event {}

    /**
     * A head jumped, through a portal or by a variant. Crossing a wrapped edge is no jump.
     *
     * @param snake whose
     * @param from the cell that it left
     * @param to where it came out
     */
    record Warped(int snake, Cell from, Cell to) implements Event {}

    /**
     * A snake's head and tail were swapped.
     *
     * @param snake which
     */
    record Reversed(int snake) implements Event {}

    /**
     * A snake died.
     *
     * @param snake which
     * @param cell the cell that it died entering, which is off the board for an edge; its head, if a variant killed it
     * @param outcome what it hit; {@link Outcome#HIT_WALL} also for items and variants
     * @param cause the item's name or the variant's words; empty for a wall or a snake
     */
    record Died(int snake, Cell cell, Outcome outcome, String cause) implements Event {}

    /**
     * The game ended. It is the last event of its tick.
     *
     * @param ending why
     */
    record Ended(Ending ending) implements Event {}
}
