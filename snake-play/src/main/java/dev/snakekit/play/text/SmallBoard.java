package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.field.Camera;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A whole board in half blocks: a cell is a square dot, one column by half a row. For a preview, a board that is larger
 * than its box shares each dot among several cells.
 */
final class SmallBoard extends BoardDrawer {
    private final TextCanvas canvas;
    private final TextPalette palette;
    private final Board board;
    private final Region box;
    private final ColourRole surround;
    private final int across;
    private final int down;
    /** Each dot's colour, as a pen takes it. */
    private final int[] colours;
    /** The dots where something stands, as opposed to floor. */
    private final BitSet solid = new BitSet();
    /** The dots of snakes that block nothing. They are written as punctuation, never as blocks. */
    private final BitSet faint = new BitSet();

    /** Shrinks the board to fit the room, and centres it there. */
    SmallBoard(TextCanvas canvas, TextPalette palette, Board board, Region room, ColourRole surround) {
        super(Camera.whole(board));
        double scale = Math.min((room.width() - 2.0) / board.width(), (2 * room.height() - 2.0) / board.height());
        this.canvas = canvas;
        this.palette = palette;
        this.board = board;
        this.surround = surround;
        this.across = Math.max(1, (int) Math.round(board.width() * Math.min(1, scale)));
        this.down = Math.max(1, (int) Math.round(board.height() * Math.min(1, scale)));
        this.box = room(across, down).centredIn(room);
        this.colours = new int[box.width() * 2 * box.height()];
    }

    static Region room(int across, int down) {
        return new Region(0, 0, across + 2, (down + 3) / 2);
    }

    /** Whether colour alone tells everything in that game apart, as dots have no shapes. */
    static boolean canShow(Field field, TextPalette palette) {
        return palette.display().hasHalfBlocks()
                && !palette.same(ColourRole.FIRST_SNAKE, ColourRole.HEAD)
                && field.items().kinds().stream().allMatch(item -> Glyphs.isWall(item) && !item.marked());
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
    void ground(Field field) {
        Arrays.fill(colours, palette.colour(surround));
        for (int y = 0; y < down + 2; y++) {
            for (int x = 0; x < across + 2; x++) {
                int dot = y * box.width() + x;
                if (x > 0 && y > 0 && x <= across && y <= down) {
                    colours[dot] = palette.colour(ColourRole.FLOOR);
                } else if (!board.wraps() || (x + y) % 2 == 0) {
                    set(dot, palette.colour(board.wraps() ? ColourRole.SEAM : ColourRole.WALL));
                }
            }
        }
        field.snakes().stream()
                .filter(snake ->
                        snake.kind() != Figure.Kind.GHOST && snake.crash().isEmpty())
                .forEach(this::lightWayAhead);
    }

    /** A head is only a dot, so the floor before it is lit to show its heading. */
    private void lightWayAhead(Figure snake) {
        Cell cell = snake.body().get(0);
        for (double light : new double[] {0.24, 0.12}) {
            cell = cell.towards(snake.heading());
            if (!board.contains(cell.x(), cell.y()) || board.isWall(cell.x(), cell.y())) {
                return;
            }
            colours[dot(cell)] = palette.mixed(
                    ColourRole.FLOOR, ColourRole.ofPlayer(snake.player()), light, palette.colour(ColourRole.FLOOR));
        }
    }

    @Override
    void piece(Cell cell, Piece piece, @Nullable Item beneath) {
        set(dot(cell), palette.colour(ColourRole.of(piece)));
    }

    @Override
    void segment(Field field, Figure snake, Presence presence, Cell cell, Segments.Bend bend) {
        if (presence == Presence.REAL) {
            set(dot(cell), colour(snake, cell, bend));
        } else {
            faint.set(dot(cell));
        }
    }

    /** The neck leads the eye to the head. Neighbouring rows and columns of body differ in shade, so coils show. */
    private int colour(Figure snake, Cell cell, Segments.Bend bend) {
        ColourRole own = ColourRole.ofPlayer(snake.player());
        int plain = palette.colour(own);
        // Of sixteen colours, only the first snake's has a second shade that means nothing else.
        int second = snake.player() == 0 && plain % 8 != 0 ? plain ^ 8 : plain;
        boolean isDouble = snake.kind() == Figure.Kind.DOUBLE;
        if (cell.equals(snake.body().get(0))) {
            return isDouble ? palette.mixed(own, ColourRole.HEAD, 0.45, second) : palette.colour(ColourRole.HEAD);
        }
        if (isDouble) {
            return (cell.x() + cell.y()) % 2 == 0 ? plain : palette.mixed(own, ColourRole.FLOOR, 0.55, second);
        }
        if (cell.equals(snake.body().get(1))) {
            return palette.mixed(own, ColourRole.HEAD, 0.45, palette.theme().hasLightFloor() ? plain : 7);
        }
        int lane = bend.out().dy() == 0 ? cell.y() : cell.x();
        return lane % 2 == 0 ? plain : palette.mixed(own, ColourRole.FLOOR, 0.33, second);
    }

    @Override
    void darken(Cell cell) {
        colours[dot(cell)] = palette.colour(ColourRole.DARKNESS);
        solid.clear(dot(cell));
        faint.clear(dot(cell));
    }

    private int dot(Cell cell) {
        int column = 1 + Math.floorDiv(cell.x() * across, board.width());
        return (1 + Math.floorDiv(cell.y() * down, board.height())) * box.width() + column;
    }

    private void set(int dot, int colour) {
        colours[dot] = colour;
        solid.set(dot);
    }

    @Override
    void paint(Field field) {
        super.paint(field);
        for (int row = 0; row < box.height(); row++) {
            for (int column = 0; column < box.width(); column++) {
                int upper = 2 * row * box.width() + column;
                write(box.left() + column, box.top() + row, upper, upper + box.width());
            }
        }
    }

    private void write(int x, int y, int upper, int lower) {
        int shape = (solid.get(upper) ? 1 : 0) + (solid.get(lower) ? 2 : 0);
        int specks = (faint.get(upper) ? 1 : 0) + (faint.get(lower) ? 2 : 0);
        if (shape == 0 && specks > 0) {
            canvas.write(
                    x, y, " '.:".substring(specks, specks + 1), pen(palette.colour(ColourRole.GHOST), colours[upper]));
        } else if (!palette.display().hasHalfBlocks()) {
            String glyph = palette.glyph(" ▀▄█", " \".#").substring(shape, shape + 1);
            canvas.write(x, y, glyph, pen(colours[solid.get(upper) ? upper : lower], palette.colour(surround)));
        } else if (colours[upper] == colours[lower]) {
            Pen block = pen(colours[upper], palette.colour(ColourRole.FLOOR)).reversed();
            canvas.write(x, y, " ", shape == 0 ? pen(colours[upper], colours[upper]) : block);
        } else if (!solid.get(upper)) {
            // The floor is the background, so any gap that a font leaves round a block shows as floor.
            canvas.write(x, y, "▄", pen(colours[lower], colours[upper]));
        } else {
            canvas.write(x, y, "▀", pen(colours[upper], colours[lower]));
        }
    }

    private static Pen pen(int foreground, int background) {
        return new Pen(foreground, background, false, false);
    }
}
