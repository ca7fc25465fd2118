package dev.snakekit.play.scene;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A snake as shown. Neighbouring segments lie apart where it crosses a wrapped edge or a portal, or has jumped.
 *
 * @param player whose it is
 * @param kind what it is to that player
 * @param body its cells, head first
 * @param heading the way the head faces; for a dead snake, towards what it hit
 * @param vacated the cells that its tail left on the latest tick, the nearest first
 * @param moved whether its head entered a new cell on the latest tick, so that it glides
 * @param crash the cell it died entering, which is off the board for an edge and its head if it hit nothing; empty
 *     while it lives
 */
public record Figure(
        int player,
        Kind kind,
        List<Cell> body,
        Direction heading,
        List<Cell> vacated,
        boolean moved,
        Optional<Cell> crash) {
    /** What a snake is to its player. */
    public enum Kind {
        /** Their own snake. */
        SNAKE,
        /** A second snake that a variant has given them. */
        DOUBLE,
        /** The snake of another game, to race against. It is drawn faintly, under all else. */
        GHOST
    }

    /** The same snake as another player's, or of another kind. */
    public Figure as(int player, Kind kind) {
        return new Figure(player, kind, body, heading, vacated, moved, crash);
    }

    /** The cells by which a player finds it: the two ahead, its head, and the segments that follow closely. */
    public List<Cell> front() {
        Cell ahead = body.get(0).towards(heading);
        return Stream.concat(
                        Stream.of(ahead.towards(heading), ahead), body.stream().limit(6))
                .toList();
    }
}
