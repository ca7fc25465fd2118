package dev.snakekit.play.scene;

import dev.snakekit.core.Cell;
import java.util.List;
import java.util.Map;

/**
 * The items that variants have put on the board. They lie under food and snakes.
 *
 * @param kinds every kind that the game can have
 * @param cells the items of each cell that has any, the lowest first
 * @param toFetch the cells of those that players are to go for, as they do for food
 * @param pairs for each ring that leads to another, the digit or letter that both show; empty with only one pair
 */
public record ItemLayer(List<Item> kinds, Map<Cell, List<Item>> cells, List<Cell> toFetch, Map<Cell, Character> pairs) {
    /** That of a game without variants. */
    public static final ItemLayer NONE = new ItemLayer(List.of(), Map.of(), List.of(), Map.of());
}
