package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import java.util.List;

/** One way to draw a board and its edges in characters. This class sets the order of drawing. */
abstract class BoardDrawer {
    /** The room it takes, edges included. */
    abstract Region box();

    /** The characters that show a cell, which may be on the edge. */
    abstract Region box(Cell cell);

    /** Draws the floor and the edges. */
    abstract void ground(Board board);

    /** Draws a thing; a crash may be on the edge. */
    abstract void icon(int x, int y, Icon icon);

    /** Draws that player's snake; a ghost is one that died and no longer blocks the others. */
    abstract void snake(List<Figure> snakes, int player, boolean ghost);

    void paint(Field field) {
        Board board = field.board();
        ground(board);
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (board.isWall(x, y)) {
                    icon(x, y, Icon.WALL);
                }
            }
        }
        for (Cell portal : board.portals().keySet()) {
            icon(portal, Icon.PORTAL);
        }
        // While two or more snakes play on, the dead are ghosts and their crashes are not marked.
        boolean goesOn =
                field.snakes().stream().filter(snake -> snake.crash().isEmpty()).count() > 1;
        snakes(field, false, goesOn);
        for (Cell food : field.food()) {
            icon(food, Icon.FOOD);
        }
        field.bonus().ifPresent(bonus -> icon(bonus.cell(), Icon.ofBonus(bonus.kind())));
        snakes(field, true, false);
        for (Figure snake : field.snakes()) {
            if (!goesOn && snake.crash().isPresent()) {
                icon(snake.crash().get(), Icon.CRASH);
            }
        }
    }

    private void snakes(Field field, boolean living, boolean ghosts) {
        for (int player = 0; player < field.snakes().size(); player++) {
            if (field.snakes().get(player).crash().isEmpty() == living) {
                snake(field.snakes(), player, ghosts);
            }
        }
    }

    private void icon(Cell cell, Icon icon) {
        icon(cell.x(), cell.y(), icon);
    }
}
