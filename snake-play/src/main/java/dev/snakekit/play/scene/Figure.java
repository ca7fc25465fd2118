package dev.snakekit.play.scene;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import java.util.List;
import java.util.Optional;

/**
 * A snake as shown. Neighbouring segments lie apart where it crosses a wrapped edge or a portal.
 *
 * @param body its cells, head first
 * @param heading the way the head faces; for a dead snake, towards what it hit
 * @param vacated the cell that its tail left on the latest tick; empty if it grew, or did not move
 * @param moved whether its head entered a new cell on the latest tick, so that it glides
 * @param crash the cell it died entering, which is off the board for an edge; empty while it lives
 */
public record Figure(List<Cell> body, Direction heading, Optional<Cell> vacated, boolean moved, Optional<Cell> crash) {}
