package dev.snakekit.play.scene;

import java.util.List;

/**
 * Whose view of the board is shown.
 *
 * @param players one or two, from left to right. Where the board is too big to show, a camera follows each
 * @param sight how many cells they see around their heads, besides the cells next to food; 0 if they see all
 */
public record Viewpoint(List<Integer> players, int sight) {
    /** The first player's, who sees all. */
    public static final Viewpoint FIRST = new Viewpoint(List.of(0), 0);

    /** Whether a limited sight shows the board around that snake's head. */
    public boolean seesFrom(Figure snake) {
        return snake.kind() != Figure.Kind.GHOST && players.contains(snake.player());
    }
}
