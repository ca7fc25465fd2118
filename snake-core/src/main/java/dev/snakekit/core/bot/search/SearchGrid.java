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

    public final Rules rules;
    private final int width;
    private final int[] neighbours;
    private final int[] opensAt;
    private final IntList covered = new IntList();

    public SearchGrid(Rules rules) {
        Board board = rules.board();
        this.rules = rules;
        this.width = board.width();
        this.opensAt = new int[width * board.height()];
        this.neighbours = new int[4 * opensAt.length];
        for (int i = 0; i < neighbours.length; i++) {
            Cell next = board.next(cell(i / 4), DIRECTIONS.get(i % 4)).orElse(null);
            neighbours[i] = next == null ? WALL : index(next);
        }
    }

    /** Holds the living snakes of {@code game} and its solid items, which are taken to stay for ever. */
    public void read(GameView game) {
        clear();
        for (int snake = 0; snake < game.snakes(); snake++) {
            if (game.snake(snake).isAlive()) {
                lay(indices(game.snake(snake).body()));
            }
        }
        for (ItemKind kind : rules.itemKinds()) {
            for (int item = 0; kind.role() == ItemKind.Role.SOLID && item < game.itemCount(kind); item++) {
                int cell = index(rules.board().cell(game.item(kind, item)));
                opensAt[cell] = Integer.MAX_VALUE;
                covered.add(cell);
            }
        }
    }

    public void clear() {
        while (covered.size() > 0) {
            opensAt[covered.removeLast()] = 0;
        }
    }

    /** Adds a body, head first. */
    public void lay(int[] body) {
        for (int segment = 0; segment < body.length; segment++) {
            opensAt[body[segment]] = body.length - segment + (rules.solidTail() ? 1 : 0);
            covered.add(body[segment]);
        }
    }

    public int size() {
        return opensAt.length;
    }

    /** The cell that a head enters, or {@link #WALL}. */
    public int next(int cell, int direction) {
        return neighbours[4 * cell + direction];
    }

    public int next(Snake snake, Direction move) {
        return next(index(snake.head()), move.ordinal());
    }

    /** Zero where no snake or solid item lies. */
    public int opensAt(int cell) {
        return opensAt[cell];
    }

    public boolean holds(GameView game, int cell, Content content) {
        return game.contentAt(cell % width, cell / width) == content;
    }

    public int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public int[] indices(List<Cell> cells) {
        int[] indices = new int[cells.size()];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = index(cells.get(i));
        }
        return indices;
    }

    public Cell cell(int index) {
        return new Cell(index % width, index / width);
    }
}
