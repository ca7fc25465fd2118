package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import java.util.List;

/** A board at two columns and one row to a cell, where everything has its own glyph. */
final class WideBoard extends BoardDrawer {
    private final TextCanvas canvas;
    private final TextPalette palette;
    private final Region box;
    private final ColourRole surround;

    WideBoard(TextCanvas canvas, TextPalette palette, Region box, ColourRole surround) {
        this.surround = surround;
        this.canvas = canvas;
        this.palette = palette;
        this.box = box;
    }

    static Region room(Board board) {
        return new Region(0, 0, 2 * board.width() + 2, board.height() + 2);
    }

    @Override
    Region box() {
        return box;
    }

    @Override
    Region box(Cell cell) {
        return new Region(column(cell.x()), row(cell.y()), 2, 1);
    }

    @Override
    void ground(Board board) {
        if (board.wraps()) {
            canvas.frame(box, palette.glyph("╭╌╮╎╰╌╯", "...:'''"), palette.pen(ColourRole.OUTLINE, surround));
        } else {
            Pen wall = palette.pen(ColourRole.WALL, surround);
            canvas.frame(box, palette.glyph("▄▄▄ ▀▀▀", "#######"), wall);
            if (palette.display().unicode()) {
                canvas.fill(box.grown(0, -1), wall.reversed());
            }
        }
        // Without a second shade for a chequered floor, dots help the eye along rows and columns.
        boolean dotted = palette.same(ColourRole.FLOOR, ColourRole.CHEQUER);
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (dotted && x % 2 == 0 && y % 2 == 0) {
                    put(x, y, palette.glyph(" ·", " ."), palette.pen(ColourRole.SEAM, ColourRole.FLOOR));
                } else {
                    // A space in the snake's colour saves a change of colour when a tick erases the tail.
                    put(x, y, "  ", palette.pen(ColourRole.FIRST_SNAKE, floor(x, y)));
                }
            }
        }
    }

    @Override
    void icon(int x, int y, Icon icon) {
        Pen pen = Glyphs.pen(icon, floor(x, y), palette);
        if (column(x) < box.left() || column(x) == box.right() - 1) {
            canvas.write(Math.max(column(x), box.left()), row(y), "X", pen);
        } else {
            put(x, y, Glyphs.glyphs(icon, palette), pen);
        }
    }

    @Override
    void snake(List<Figure> snakes, int player, boolean ghost) {
        Figure snake = snakes.get(player);
        List<Cell> body = snake.body();
        for (int i = body.size() - 1; i >= 0; i--) {
            Cell cell = body.get(i);
            ColourRole floor = floor(cell.x(), cell.y());
            if (ghost) {
                put(cell.x(), cell.y(), palette.glyph("░░", "--"), palette.pen(ColourRole.ofPlayer(player), floor));
            } else if (i == 0) {
                String glyphs = snakes.size() == 1
                        ? Glyphs.head(snake.heading(), palette)
                        : Glyphs.head(snake.heading(), player, palette);
                put(cell.x(), cell.y(), glyphs, Glyphs.headPen(palette));
            } else {
                Cell ahead = body.get(i - 1);
                // The tail keeps the shape it had as body, so that a tick need not draw it again.
                Cell behind =
                        i + 1 < body.size() ? body.get(i + 1) : snake.vacated().orElse(cell);
                boolean up = joins(cell, ahead, 0, -1) || joins(cell, behind, 0, -1);
                boolean right = joins(cell, ahead, 1, 0) || joins(cell, behind, 1, 0);
                String glyphs = Glyphs.body(player, up, right, palette);
                put(cell.x(), cell.y(), glyphs, Glyphs.bodyPen(player, ColourRole.FLOOR, palette));
            }
        }
    }

    private static boolean joins(Cell cell, Cell other, int dx, int dy) {
        return other.x() == cell.x() + dx && other.y() == cell.y() + dy;
    }

    private static ColourRole floor(int x, int y) {
        return (x + y) % 2 == 0 ? ColourRole.FLOOR : ColourRole.CHEQUER;
    }

    private void put(int x, int y, String glyphs, Pen pen) {
        canvas.write(column(x), row(y), glyphs, pen);
    }

    private int column(int x) {
        return box.left() + 1 + 2 * x;
    }

    private int row(int y) {
        return box.top() + 1 + y;
    }
}
