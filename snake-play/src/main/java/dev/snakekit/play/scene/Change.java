package dev.snakekit.play.scene;

import dev.snakekit.core.Cell;
import java.util.Optional;

/**
 * A piece that came, went or moved on the latest tick. It does so gradually, as the snakes glide.
 *
 * @param piece what
 * @param from where it was; empty if it is new
 * @param to where the field has it; empty if it is gone
 */
public record Change(Piece piece, Optional<Cell> from, Optional<Cell> to) {}
