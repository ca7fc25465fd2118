package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.view.Orientation;

/**
 * Where a board's cells lie on the screen. Columns, rows and places that it takes are the board's, however that is
 * turned.
 *
 * @param size a cell's side: whole pixels, so that cells are equal and meet without a seam, unless they are tiny
 */
public record CellLayout(int left, int top, double size, int columns, int rows, Orientation orientation) {
    /** Below this size a cell has no room for a shape. */
    public static final int TINY = 4;

    /** The largest board that fits in the middle of the room. */
    public static CellLayout fitting(Rect room, Board board, Orientation orientation) {
        boolean turned = orientation == Orientation.TURNED;
        int across = turned ? board.height() : board.width();
        int down = turned ? board.width() : board.height();
        double most = Math.min(Math.max(room.width(), 1.0) / across, Math.max(room.height(), 1.0) / down);
        double size = most < TINY ? most : Math.floor(most);
        return new CellLayout(
                (int) (room.centreX() - size * across / 2),
                (int) (room.centreY() - size * down / 2),
                size,
                board.width(),
                board.height(),
                orientation);
    }

    boolean areTiny() {
        return size < TINY;
    }

    boolean isTurned() {
        return orientation == Orientation.TURNED;
    }

    Direction onScreen(Direction way) {
        return orientation.onScreen(way);
    }

    public Rect bounds() {
        return box(0, 0).union(box(columns - 1, rows - 1));
    }

    /** At least one pixel, which tiny cells may share. */
    public Rect box(int column, int row) {
        int across = isTurned() ? rows - 1 - row : column;
        int down = isTurned() ? column : row;
        int x = (int) Math.floor(across * size);
        int y = (int) Math.floor(down * size);
        return new Rect(
                left + x,
                top + y,
                left + Math.max(x + 1, (int) ((across + 1) * size)),
                top + Math.max(y + 1, (int) ((down + 1) * size)));
    }

    public Rect box(Cell cell) {
        return box(cell.x(), cell.y());
    }

    /** Where on the screen a place is that is measured in cells from the board's first corner. */
    double screenX(double x, double y) {
        return left + (isTurned() ? rows - y : x) * size;
    }

    double screenY(double x, double y) {
        return top + (isTurned() ? x : y) * size;
    }

    public double centreX(Cell cell) {
        return screenX(cell.x() + 0.5, cell.y() + 0.5);
    }

    public double centreY(Cell cell) {
        return screenY(cell.x() + 0.5, cell.y() + 0.5);
    }

    /** Columns and rows that include every cell with a pixel in the area. */
    Rect under(Rect area) {
        Rect seen = Rect.covering(
                (area.left() - left) / size,
                (area.top() - top) / size,
                (area.right() - left) / size,
                (area.bottom() - top) / size);
        return (isTurned() ? new Rect(seen.top(), rows - seen.right(), seen.bottom(), rows - seen.left()) : seen)
                .intersection(new Rect(0, 0, columns, rows));
    }
}
