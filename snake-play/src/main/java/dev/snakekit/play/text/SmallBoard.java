package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import java.util.Arrays;
import java.util.List;

/**
 * A board in half blocks: a cell is a square dot, one column by half a row. For a preview, a board that is larger than
 * its box shares each dot among several cells.
 */
final class SmallBoard extends BoardDrawer {
    private final TextCanvas canvas;
    private final TextPalette palette;
    private final Board board;
    private final Region box;
    private final ColourRole surround;
    private final int across;
    private final int down;
    private final ColourRole[] dots;

    /** Shrinks the board to fit the room, and centres it there. */
    SmallBoard(TextCanvas canvas, TextPalette palette, Board board, Region room, ColourRole surround) {
        double scale = Math.min((room.width() - 2.0) / board.width(), (2 * room.height() - 2.0) / board.height());
        this.canvas = canvas;
        this.palette = palette;
        this.board = board;
        this.surround = surround;
        this.across = Math.max(1, (int) Math.round(board.width() * Math.min(1, scale)));
        this.down = Math.max(1, (int) Math.round(board.height() * Math.min(1, scale)));
        this.box = room(across, down).centredIn(room);
        this.dots = new ColourRole[box.width() * 2 * box.height()];
    }

    static Region room(int across, int down) {
        return new Region(0, 0, across + 2, (down + 3) / 2);
    }

    @Override
    Region box() {
        return box;
    }

    @Override
    Region box(Cell cell) {
        return new Region(box.left() + 1 + cell.x(), box.top() + (1 + cell.y()) / 2, 1, 1);
    }

    @Override
    void ground(Board board) {
        Arrays.fill(dots, surround);
        for (int y = 0; y < down + 2; y++) {
            for (int x = 0; x < across + 2; x++) {
                boolean edge = x == 0 || y == 0 || x == across + 1 || y == down + 1;
                if (!edge) {
                    dots[y * box.width() + x] = ColourRole.FLOOR;
                } else if (!board.wraps() || (x + y) % 2 == 0) {
                    dots[y * box.width() + x] = board.wraps() ? ColourRole.SEAM : ColourRole.WALL;
                }
            }
        }
    }

    @Override
    void icon(int x, int y, Icon icon) {
        dot(x, y, ColourRole.of(icon));
    }

    @Override
    void snake(List<Figure> snakes, int player, boolean ghost) {
        if (ghost && palette.same(ColourRole.SEAM, ColourRole.WALL)) {
            // With sixteen colours a ghost would look like a wall, though it blocks nothing.
            return;
        }
        Figure snake = snakes.get(player);
        for (int i = snake.body().size() - 1; i >= 0; i--) {
            Cell cell = snake.body().get(i);
            dot(cell.x(), cell.y(), ghost ? ColourRole.SEAM : i == 0 ? ColourRole.HEAD : ColourRole.ofPlayer(player));
        }
    }

    private void dot(int x, int y, ColourRole role) {
        int column = 1 + Math.floorDiv(x * across, board.width());
        int row = 1 + Math.floorDiv(y * down, board.height());
        dots[row * box.width() + column] = role;
    }

    @Override
    void paint(Field field) {
        super.paint(field);
        for (int row = 0; row < box.height(); row++) {
            for (int column = 0; column < box.width(); column++) {
                ColourRole upper = dots[2 * row * box.width() + column];
                ColourRole lower = dots[(2 * row + 1) * box.width() + column];
                int x = box.left() + column;
                int y = box.top() + row;
                if (!palette.display().hasHalfBlocks()) {
                    int shape = (isEmpty(upper) ? 0 : 1) + (isEmpty(lower) ? 0 : 2);
                    String glyph = palette.glyph(" ▀▄█", " \".#").substring(shape, shape + 1);
                    canvas.write(x, y, glyph, palette.pen(isEmpty(upper) ? lower : upper, surround));
                } else if (upper == lower) {
                    canvas.write(
                            x,
                            y,
                            " ",
                            isEmpty(upper)
                                    ? palette.pen(upper, upper)
                                    : palette.pen(upper, ColourRole.FLOOR).reversed());
                } else if (isEmpty(upper)) {
                    // The floor is the background, so any gap that a font leaves round a block shows as floor.
                    canvas.write(x, y, "▄", palette.pen(lower, upper));
                } else {
                    canvas.write(x, y, "▀", palette.pen(upper, lower));
                }
            }
        }
    }

    private boolean isEmpty(ColourRole dot) {
        return dot == ColourRole.FLOOR || dot == surround;
    }
}
