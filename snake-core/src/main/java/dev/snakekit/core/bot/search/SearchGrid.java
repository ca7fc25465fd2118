package dev.snakekit.core.bot.search;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.GameView;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind;
import java.util.List;

/**
 * A position as searches need it: cells numbered in reading order, each with its neighbours and the tick, counted from
 * now, at which it can first be entered if no snake grows.
 */
public final class SearchGrid {
    public static final int WALL = -1;
    public static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private static final int NEVER = 1 << 29;

    public final Rules rules;
    private final int width;
    private final int[] neighbours;
    private final int[] opensAt;

    /** The cell for each of the board's own indices. */
    private final int[] cells;

    private final IntList covered = new IntList();

    public SearchGrid(Rules rules) {
        Board board = rules.board();
        this.rules = rules;
        this.width = board.width();
        this.opensAt = new int[width * board.height()];
        this.cells = new int[board.indexLimit()];
        for (int cell = 0; cell < opensAt.length; cell++) {
            cells[board.index(cell % width, cell / width)] = cell;
        }
        this.neighbours = new int[4 * opensAt.length];
        for (int i = 0; i < neighbours.length; i++) {
            Cell next = board.next(cell(i / 4), DIRECTIONS.get(i % 4)).orElse(null);
            neighbours[i] = next == null ? WALL : index(next);
        }
    }

    /**
     * Holds the living snakes of {@code game} and its solid items, which are taken to stay for ever.
     *
     * @param tailsStay whether the snakes stay for ever too
     */
    public void read(GameView game, boolean tailsStay) {
        while (covered.size() > 0) {
            opensAt[covered.removeLast()] = 0;
        }
        addSolidItems(game);
        for (int snake = 0; snake < game.snakes(); snake++) {
            if (game.snake(snake).isAlive()) {
                lay(game.snake(snake), tailsStay ? NEVER : 0);
            }
        }
    }

    public void addSolidItems(GameView game) {
        for (ItemKind kind : rules.itemKinds()) {
            for (int item = 0; kind.role() == ItemKind.Role.SOLID && item < game.itemCount(kind); item++) {
                cover(game.item(kind, item), NEVER);
            }
        }
    }

    /** Makes walls of the food. */
    public void addFood(GameView game) {
        for (int food = 0; food < game.foodCount(); food++) {
            cover(game.food(food), NEVER);
        }
    }

    /** Adds a snake whose tail will be held back for that many ticks more than it is already. */
    public void lay(Snake snake, int delay) {
        int tailOpens = Math.min(NEVER, snake.stacked()) + delay + (rules.solidTail() ? 2 : 1);
        for (int segment = 0, last = snake.length() - 1; segment <= last; segment++) {
            cover(snake.segment(segment), tailOpens + last - segment);
        }
    }

    private void cover(int boardIndex, int until) {
        int cell = cells[boardIndex];
        opensAt[cell] = Math.max(opensAt[cell], until);
        covered.add(cell);
    }

    public int size() {
        return opensAt.length;
    }

    /** The cell that a head enters, or {@link #WALL}. */
    public int next(int cell, int direction) {
        return neighbours[4 * cell + direction];
    }

    public int next(Snake snake, Direction move) {
        return next(head(snake), move.ordinal());
    }

    /** Zero where no snake or solid item lies. */
    public int opensAt(int cell) {
        return opensAt[cell];
    }

    public boolean isVacant(int cell) {
        return cell != WALL && opensAt[cell] == 0;
    }

    public boolean isSolid(int cell) {
        return cell == WALL || opensAt[cell] >= NEVER;
    }

    public int vacantAround(int cell) {
        int vacant = 0;
        for (int direction = 0; direction < 4; direction++) {
            vacant += isVacant(next(cell, direction)) ? 1 : 0;
        }
        return vacant;
    }

    public boolean holds(GameView game, int cell, Content content) {
        return game.contentAt(cell % width, cell / width) == content;
    }

    private int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public int head(Snake snake) {
        return cells[snake.segment(0)];
    }

    public Cell cell(int index) {
        return new Cell(index % width, index / width);
    }
}
