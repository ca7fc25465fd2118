package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.field.Camera;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import org.jspecify.annotations.Nullable;

/** A board at two columns and one row to a cell, where everything has its own glyph. */
final class WideBoard extends BoardDrawer {
    /** The cells from one dot to the next on a floor that scrolls. */
    private static final int SCROLLING_DOTS = 4;

    private final TextCanvas canvas;
    private final TextPalette palette;
    private final Region box;
    private final ColourRole surround;
    private final boolean scrolls;

    WideBoard(TextCanvas canvas, TextPalette palette, Camera camera, Region box, ColourRole surround) {
        super(camera);
        this.surround = surround;
        this.canvas = canvas;
        this.palette = palette;
        this.box = box;
        this.scrolls = camera.across().scrolls() || camera.down().scrolls();
    }

    static Region room(Board board) {
        return room(board.width(), board.height());
    }

    static Region room(int across, int down) {
        return new Region(0, 0, 2 * across + 2, down + 2);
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
    void ground(Field field) {
        if (field.board().wraps()) {
            canvas.frame(box, palette.glyph("╭╌╮╎╰╌╯", "...:'''"), palette.pen(ColourRole.OUTLINE, surround));
        } else {
            Pen wall = palette.pen(ColourRole.WALL, surround);
            canvas.frame(box, palette.glyph("▄▄▄ ▀▀▀", "#######"), wall);
            if (palette.display().unicode()) {
                canvas.fill(box.grown(0, -1), wall.reversed());
            }
        }
        // Without a second shade, dots help the eye along rows and columns. They also stand in for a chequered floor
        // that scrolls, all of which would flicker, and they show where the light ends on a black floor.
        boolean plain = palette.same(ColourRole.FLOOR, ColourRole.CHEQUER);
        boolean showLight = field.viewpoint().sight() > 0 && palette.same(ColourRole.FLOOR, ColourRole.DARKNESS);
        int spacing = showLight ? 1 : scrolls ? SCROLLING_DOTS : plain ? 2 : 0;
        forEachInView((x, y) -> {
            if (spacing > 0 && x % spacing == 0 && y % spacing == 0) {
                put(
                        x,
                        y,
                        palette.glyph(" ·", " ."),
                        palette.pen(scrolls ? ColourRole.WALL : ColourRole.SEAM, floor(x, y)));
            } else {
                // A space in the snake's colour saves a change of colour when a tick erases the tail.
                put(x, y, "  ", palette.pen(ColourRole.FIRST_SNAKE, floor(x, y)));
            }
        });
    }

    @Override
    void piece(Cell cell, Piece piece, @Nullable Item beneath) {
        int column = column(cell.x());
        int row = row(cell.y());
        ColourRole floor = floor(cell.x(), cell.y());
        Pen pen = Glyphs.pen(piece, floor, palette);
        if (column < box.left() || column == box.right() - 1) {
            canvas.write(Math.max(column, box.left()), row, "X", pen);
            return;
        }
        canvas.write(column, row, Glyphs.glyphs(piece, palette), pen);
        if (beneath != null) {
            canvas.write(
                    column + 1, row, Glyphs.glyphs(beneath, palette).substring(1), Glyphs.pen(beneath, floor, palette));
        }
    }

    @Override
    void pair(Cell cell, char label) {
        Pen pen = palette.pen(ColourRole.PORTAL, floor(cell.x(), cell.y())).bolder();
        canvas.write(column(cell.x()) + 1, row(cell.y()), String.valueOf(label), pen);
    }

    @Override
    void segment(Field field, Figure snake, Presence presence, Cell cell, Segments.Bend bend) {
        int x = cell.x();
        int y = cell.y();
        int player = snake.player();
        boolean isHead = cell.equals(snake.body().get(0));
        Pen own = palette.pen(ColourRole.ofPlayer(player), floor(x, y));
        if (presence == Presence.GHOST) {
            String glyphs = isHead ? palette.glyph("○ ", "o ") : palette.glyph("◦ ", ", ");
            put(x, y, glyphs, palette.pen(ColourRole.GHOST, floor(x, y)));
        } else if (presence == Presence.REMAINS) {
            put(x, y, palette.glyph("░░", "--"), own);
        } else if (snake.kind() == Figure.Kind.DOUBLE) {
            String glyphs =
                    isHead ? Glyphs.head(snake.heading(), player, palette) : Glyphs.bodyOfDouble(player, bend, palette);
            put(
                    x,
                    y,
                    glyphs,
                    isHead || !palette.display().unicode() ? own.bolder().reversed() : own.bolder());
        } else if (isHead) {
            String glyphs = field.players() == 1
                    ? Glyphs.head(snake.heading(), palette)
                    : Glyphs.head(snake.heading(), player, palette);
            put(x, y, glyphs, Glyphs.headPen(palette));
        } else {
            // The tail keeps the shape it had as body, so that a tick need not draw it again.
            String glyphs = Glyphs.body(player, bend.joins(Direction.UP), bend.joins(Direction.RIGHT), palette);
            put(x, y, glyphs, Glyphs.bodyPen(player, ColourRole.FLOOR, palette));
        }
    }

    @Override
    void darken(Cell cell) {
        put(cell.x(), cell.y(), "  ", palette.pen(ColourRole.FIRST_SNAKE, ColourRole.DARKNESS));
    }

    private ColourRole floor(int x, int y) {
        return scrolls || (x + y) % 2 == 0 ? ColourRole.FLOOR : ColourRole.CHEQUER;
    }

    private void put(int x, int y, String glyphs, Pen pen) {
        canvas.write(column(x), row(y), glyphs, pen);
    }

    private int column(int x) {
        return box.left() + 1 + 2 * camera.across().index(x);
    }

    private int row(int y) {
        return box.top() + 1 + camera.down().index(y);
    }
}
