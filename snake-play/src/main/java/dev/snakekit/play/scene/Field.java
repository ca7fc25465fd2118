package dev.snakekit.play.scene;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The board and what is on it after one tick. Scenes hold the same instance until the next tick, and the same board
 * for a whole game, so a renderer may cache by identity.
 *
 * @param board size, edges, obstacles and portals
 * @param snakes one for each player, in order, then any doubles and ghosts
 * @param food where food lies, in reading order
 * @param bonus the bonus; kinds 0 to 4 are cherries, grapes, a banana, a gem and a star, and further kinds repeat them
 * @param bonusLifetime the ticks that a fresh bonus has left
 * @param focus a cell that a panel should leave in sight: the head, or where it crashed
 * @param items what variants have put on the board
 * @param changes what the latest tick did to food and items, but for what was eaten
 * @param viewpoint whose view this is
 */
public record Field(
        Board board,
        List<Figure> snakes,
        List<Cell> food,
        Optional<Bonus> bonus,
        int bonusLifetime,
        Cell focus,
        ItemLayer items,
        List<Change> changes,
        Viewpoint viewpoint) {
    /** A field with no items, on which only snakes move. */
    public Field(
            Board board, List<Figure> snakes, List<Cell> food, Optional<Bonus> bonus, int bonusLifetime, Cell focus) {
        this(board, snakes, food, bonus, bonusLifetime, focus, ItemLayer.NONE, List.of(), Viewpoint.FIRST);
    }

    /** This field with the living snakes of another game on the same board, as ghosts. */
    public Field withGhosts(Field other) {
        Stream<Figure> ghosts = other.snakes.stream()
                .filter(snake -> snake.crash().isEmpty())
                .map(snake -> snake.as(snake.player(), Figure.Kind.GHOST));
        List<Figure> all = Stream.concat(snakes.stream(), ghosts).toList();
        return new Field(board, all, food, bonus, bonusLifetime, focus, items, changes, viewpoint);
    }

    /** The number of players, living or dead. */
    public int players() {
        return (int) snakes.stream()
                .filter(snake -> snake.kind() == Figure.Kind.SNAKE)
                .count();
    }

    /** The cells of food, and of items to fetch. */
    public List<Cell> goals() {
        return items.toFetch().isEmpty()
                ? food
                : Stream.concat(food.stream(), items.toFetch().stream()).toList();
    }
}
