package dev.snakekit.core;

import dev.snakekit.core.text.Require;
import java.util.List;
import java.util.TreeSet;

/**
 * A lone snake's start, drawn from the game's seed: any playable cell and listed heading where the body fits straight
 * behind the head is equally likely. Immutable.
 *
 * @param length the snake's segments, head included
 * @param margin how many rows and columns along the edges the head stays off
 * @param headings the ways it may face; kept in the order of {@link Direction}, without repeats
 */
public record RandomStart(int length, int margin, List<Direction> headings) {
    /** Checks the values. */
    public RandomStart {
        Require.between("start length", length, 1, Board.MAX_SIDE);
        Require.between("start margin", margin, 0, Board.MAX_SIDE / 2);
        headings = List.copyOf(new TreeSet<>(headings));
        Require.between("number of start headings", headings.size(), 1, 4);
    }
}
