package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.view.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows fields of one board in a room: the whole board or, where its cells would be too small, a camera's view. */
public final class FieldPicture {
    /** Cells smaller than this many of the toolkit's pixels are too small to play on. */
    public static final int SMALLEST_CELL = 10;

    private static final int CAMERA_CELL = 18;
    /** A camera shows at least this many cells across the room's shorter side. */
    private static final int LEAST_VIEW = 24;

    private final Board board;
    private final int viewers;
    private final BoardPicture whole;
    private final List<Viewport> viewports = new ArrayList<>();
    private final Rect bounds;

    /** Takes the device pixels in a unit of layout, and in one of the toolkit's pixels. */
    public FieldPicture(Field field, Rect room, Orientation way, PixelPalette palette, double unit, double scale) {
        this.board = field.board();
        this.viewers = field.viewpoint().players().size();
        this.whole = new BoardPicture(board, room, way, palette, unit);
        int cell = (int) Math.min(CAMERA_CELL * unit, Math.min(room.width(), room.height()) / (double) LEAST_VIEW);
        if (palette.isDots() && cell > 2 * DotMatrix.SIDE) {
            cell = DotMatrix.SIDE * Math.round((float) cell / DotMatrix.SIDE);
        }
        double size = whole.cells.size();
        // A camera costs the sight of the whole, so it must make the cells much larger.
        if (size < SMALLEST_CELL * scale
                && cell >= Math.max(1.4 * size, CellLayout.TINY)
                && !field.snakes().isEmpty()) {
            double gap = 10 * unit;
            double each = (room.width() + gap) / viewers;
            for (int i = 0; i < viewers; i++) {
                Rect part = Rect.at(room.left() + i * each, room.top(), each - gap, room.height());
                viewports.add(new Viewport(board, part, way, cell, palette, unit));
            }
        }
        this.bounds = viewports.stream()
                .map(viewport -> viewport.bounds().grown(CameraFrame.WIDTH * unit))
                .reduce(Rect::union)
                .orElse(whole.bounds());
    }

    @SuppressWarnings("ReferenceEquality") // A game keeps its board, and comparing two can take a millisecond.
    public boolean suits(Field field) {
        return board == field.board() && viewers == field.viewpoint().players().size();
    }

    /** All that it covers. */
    public Rect bounds() {
        return bounds;
    }

    /** Where the field's focus is on the screen or, if that is out of view, the head that is followed. */
    public Rect focus(Field field, Motion motion) {
        return box(field.focus(), field, motion).orElseGet(() -> {
            int player = field.viewpoint().players().get(0);
            return viewports.get(0).box(field.snakes().get(player).body().get(0), field, player, motion);
        });
    }

    /** Where a cell is on the screen, unless no camera shows it. */
    public Optional<Rect> box(Cell cell, Field field, Motion motion) {
        List<Integer> players = field.viewpoint().players();
        for (int i = 0; i < viewports.size(); i++) {
            Rect box = viewports.get(i).box(cell, field, players.get(i), motion);
            if (box.overlaps(viewports.get(i).bounds())) {
                return Optional.of(box);
            }
        }
        return viewports.isEmpty() ? Optional.of(whole.cells.box(cell)) : Optional.empty();
    }

    public void draw(Field field, Motion motion, DrawList out, DirtyRegion dirty) {
        if (viewports.isEmpty()) {
            whole.draw(field, motion, out, dirty);
        }
        for (int i = 0; i < viewports.size(); i++) {
            viewports.get(i).draw(field, field.viewpoint().players().get(i), motion, out, dirty);
        }
    }
}
