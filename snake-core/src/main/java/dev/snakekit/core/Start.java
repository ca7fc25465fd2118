package dev.snakekit.core;

import dev.snakekit.core.text.Require;
import java.util.Objects;

/**
 * Where a snake begins, with its body straight behind its head. Immutable.
 *
 * @param head the cell of the head
 * @param heading the way it faces
 * @param length its segments, head included: from 1 to {@value Board#MAX_SIDE}
 */
public record Start(Cell head, Direction heading, int length) {
    /** Checks the length. */
    public Start {
        Objects.requireNonNull(head, "head");
        Objects.requireNonNull(heading, "heading");
        Require.between("start length", length, 1, Board.MAX_SIDE);
    }
}
