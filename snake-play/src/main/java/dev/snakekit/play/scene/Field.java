package dev.snakekit.play.scene;

import dev.snakekit.core.Board;
import dev.snakekit.core.Bonus;
import dev.snakekit.core.Cell;
import java.util.List;
import java.util.Optional;

/**
 * The board and what is on it after one tick. Scenes hold the same instance until the next tick, and the same board
 * for a whole game, so a renderer may cache by identity.
 *
 * @param board size, edges, obstacles and portals
 * @param snakes one for each player, in order, then any doubles that a variant has added
 * @param food where food lies
 * @param bonus the bonus; kinds 0 to 4 are cherries, grapes, a banana, a gem and a star, and further kinds repeat them
 * @param bonusLifetime the ticks that a fresh bonus has left
 * @param focus a cell that a panel should leave in sight: the head, or where it crashed
 */
public record Field(
        Board board, List<Figure> snakes, List<Cell> food, Optional<Bonus> bonus, int bonusLifetime, Cell focus) {}
