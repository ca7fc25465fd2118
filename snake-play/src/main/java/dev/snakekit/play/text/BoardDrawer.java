package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.field.Camera;
import dev.snakekit.play.field.CellMap;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One way to draw what a camera sees of a board in characters. This class sets the order of drawing, and asks only for
 * cells that are in view.
 */
abstract class BoardDrawer {
    final Camera camera;

    /** How a snake is shown. */
    enum Presence {
        /** It is in the game. */
        REAL,
        /** It died, and others play on through it. */
        REMAINS,
        /** It is from another game. */
        GHOST
    }

    BoardDrawer(Camera camera) {
        this.camera = camera;
    }

    /** The room it takes, edges included. */
    abstract Region box();

    /** The characters that show a cell, which may be on the edge. */
    abstract Region box(Cell cell);

    /** Draws the floor and the edges. */
    abstract void ground(Field field);

    /** Draws a piece, perhaps over an item; a crash may be on the edge. */
    abstract void piece(Cell cell, Piece piece, @Nullable Item beneath);

    /** Labels a ring that leads to another, if there is room beside its food. */
    void pair(Cell cell, char label) {}

    /** Draws one of a snake's segments, which may be its head. */
    abstract void segment(Field field, Figure snake, Presence presence, Cell cell, Segments.Bend bend);

    /** Hides a cell that is out of sight. */
    abstract void darken(Cell cell);

    void paint(Field field) {
        Board board = field.board();
        ground(field);
        // While two or more players play on, the dead only remain, and their crashes are not marked.
        boolean goesOn = field.snakes().stream()
                        .filter(snake -> snake.kind() == Figure.Kind.SNAKE
                                && snake.crash().isEmpty())
                        .count()
                > 1;
        snakes(field, snake -> snake.kind() == Figure.Kind.GHOST, Presence.GHOST);
        snakes(field, snake -> snake.crash().isPresent() && goesOn, Presence.REMAINS);
        forEachInView((x, y) -> {
            if (board.isWall(x, y)) {
                piece(new Cell(x, y), Icon.WALL, null);
            }
        });
        CellMap<List<Item>> items = CellMap.copyOf(field.items().cells());
        forEachInView(items, (cell, stack) -> {
            int top = stack.size() - 1;
            piece(cell, stack.get(top), top > 0 ? stack.get(top - 1) : null);
        });
        board.portals().keySet().forEach(cell -> icon(cell, Icon.PORTAL, items));
        field.food().forEach(cell -> icon(cell, Icon.FOOD, items));
        field.items().pairs().forEach((cell, label) -> {
            if (camera.shows(cell)) {
                pair(cell, label);
            }
        });
        field.bonus().ifPresent(bonus -> icon(bonus.cell(), Icon.ofBonus(bonus.kind()), items));
        snakes(field, snake -> snake.crash().isPresent() && !goesOn, Presence.REAL);
        for (Figure snake : field.snakes()) {
            if (!goesOn && snake.crash().isPresent()) {
                crash(field, snake, snake.crash().get());
            }
        }
        snakes(field, snake -> snake.crash().isEmpty() && snake.kind() != Figure.Kind.GHOST, Presence.REAL);
        if (field.viewpoint().sight() > 0) {
            LitCells lit = new LitCells(field);
            forEachInView((x, y) -> {
                if (!lit.contains(x, y)) {
                    darken(new Cell(x, y));
                }
            });
        }
    }

    private void icon(Cell cell, Icon icon, CellMap<List<Item>> items) {
        if (camera.shows(cell)) {
            List<Item> stack = items.get(cell);
            piece(cell, icon, stack == null ? null : stack.get(stack.size() - 1));
        }
    }

    /** A crash into a living snake is marked on the dead one's head, to leave the winner whole. */
    private void crash(Field field, Figure dead, Cell cell) {
        boolean onWinner = field.snakes().stream()
                .anyMatch(snake -> snake.crash().isEmpty()
                        && snake.kind() != Figure.Kind.GHOST
                        && Segments.of(field.board(), snake).bends().containsKey(cell));
        Cell head = dead.body().get(0);
        Cell mark = onWinner ? head : cell;
        if (camera.shows(field.board().contains(mark.x(), mark.y()) ? mark : head)) {
            piece(mark, Icon.CRASH, null);
        }
    }

    private void snakes(Field field, Predicate<Figure> which, Presence presence) {
        for (Figure snake : field.snakes()) {
            if (which.test(snake)) {
                forEachInView(
                        Segments.of(field.board(), snake).bends(),
                        (cell, bend) -> segment(field, snake, presence, cell, bend));
            }
        }
    }

    private <T> void forEachInView(CellMap<T> map, BiConsumer<Cell, T> visitor) {
        for (int down : camera.down().repeats()) {
            for (int across : camera.across().repeats()) {
                int left = (int) camera.across().start() - across;
                int top = (int) camera.down().start() - down;
                map.forEachIn(left, top, left + columns(), top + rows(), visitor);
            }
        }
    }

    /** Takes a cell's column and row on the board. */
    interface CellVisitor {
        void visit(int x, int y);
    }

    void forEachInView(CellVisitor visitor) {
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                visitor.visit(camera.across().cell(column), camera.down().cell(row));
            }
        }
    }

    /** The cells in view from left to right. */
    int columns() {
        return (int) camera.across().span();
    }

    int rows() {
        return (int) camera.down().span();
    }
}
