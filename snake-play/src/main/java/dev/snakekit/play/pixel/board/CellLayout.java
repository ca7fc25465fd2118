package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.play.pixel.raster.Rect;

/**
 * Where a board's cells lie on the screen.
 *
 * @param size a cell's side: whole pixels, so that cells are equal and meet without a seam, unless they are tiny
 */
public record CellLayout(int left, int top, double size, int columns, int rows) {
    /** Below this size a cell has no room for a shape. */
    public static final int TINY = 4;

    /** The largest board that fits in the middle of the room. */
    public static CellLayout fitting(Rect room, int columns, int rows) {
        double most = Math.min(Math.max(room.width(), 1.0) / columns, Math.max(room.height(), 1.0) / rows);
        double size = most < TINY ? most : Math.floor(most);
        return new CellLayout(
                (int) (room.centreX() - size * columns / 2),
                (int) (room.centreY() - size * rows / 2),
                size,
                columns,
                rows);
    }

    boolean areTiny() {
        return size < TINY;
    }

    public Rect bounds() {
        return box(0, 0).union(box(columns - 1, rows - 1));
    }

    /** At least one pixel, which tiny cells may share. */
    public Rect box(int column, int row) {
        int x = (int) Math.floor(column * size);
        int y = (int) Math.floor(row * size);
        return new Rect(
                left + x,
                top + y,
                left + Math.max(x + 1, (int) ((column + 1) * size)),
                top + Math.max(y + 1, (int) ((row + 1) * size)));
    }

    public Rect box(Cell cell) {
        return box(cell.x(), cell.y());
    }

    public double centreX(Cell cell) {
        return left + (cell.x() + 0.5) * size;
    }

    public double centreY(Cell cell) {
        return top + (cell.y() + 0.5) * size;
    }

    /** Columns and rows that include every cell with a pixel in the area. */
    Rect under(Rect area) {
        return Rect.covering(
                        (area.left() - left) / size,
                        (area.top() - top) / size,
                        (area.right() - left) / size,
                        (area.bottom() - top) / size)
                .intersection(new Rect(0, 0, columns, rows));
    }
}
