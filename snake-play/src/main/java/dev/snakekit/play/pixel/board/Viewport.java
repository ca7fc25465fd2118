package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.field.Camera;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextRun;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.view.Orientation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A part of a board that is too big to show, around one player's head. It keeps its own pixels and shifts them as it
 * scrolls, so that only what comes into view or changes is painted.
 */
final class Viewport implements Drawing {
    /** The camera looks at the middle of this many cells behind the head, which softens its turns. */
    private static final int SMOOTHING = 3;

    private final Board board;
    private final BoardPicture picture;
    private final PixelPalette palette;
    private final double unit;
    private final int cell;
    private final int edge;
    private final Rect bounds;
    private final int[] pixels;
    /** What the pixels show, measured from the board's first cell. */
    private Rect view = new Rect(0, 0, 0, 0);

    private List<Drawing> shown = List.of();
    private @Nullable Field searched;
    private Optional<Cell> goal = Optional.empty();

    Viewport(Board board, Rect room, Orientation way, int cell, PixelPalette palette, double unit) {
        this.board = board;
        this.palette = palette;
        this.unit = unit;
        this.cell = cell;
        this.edge = BoardPicture.edge(cell, unit);
        this.picture = new BoardPicture(
                board, new CellLayout(0, 0, cell, board.width(), board.height(), way), edge, palette, unit);
        Rect inside = room.grown(-CameraFrame.WIDTH * unit);
        int width = Math.max(1, Math.min(inside.width(), picture.bounds().width()));
        int height = Math.max(1, Math.min(inside.height(), picture.bounds().height()));
        this.bounds = Rect.at(inside.centreX() - width / 2.0, inside.centreY() - height / 2.0, width, height);
        this.pixels = new int[width * height];
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    /** Where a cell is on the screen, which may be out of view. */
    Rect box(Cell at, Field field, int player, Motion motion) {
        Camera camera = camera(path(field, player), picture.glide(motion));
        Camera seen = onScreen(camera);
        double x = seen.across().place(picture.cells.centreX(at) / cell);
        double y = seen.down().place(picture.cells.centreY(at) / cell);
        return Rect.around(bounds.left() + cell * x, bounds.top() + cell * y, cell / 2.0);
    }

    private SnakePath path(Field field, int player) {
        return new SnakePath(board, field.snakes().get(player), palette, false);
    }

    private Camera camera(SnakePath path, double glide) {
        double x = path.headX(glide);
        double y = path.headY(glide);
        for (int i = 0; i <= SMOOTHING; i++) {
            double near = 1 - Ease.clamp((i - path.head(glide)) / SMOOTHING);
            double far = 1 - Ease.clamp((i + 1 - path.head(glide)) / SMOOTHING);
            double weight = SMOOTHING * (near * near - far * far) / 2;
            x -= weight * path.in(i).dx();
            y -= weight * path.in(i).dy();
        }
        boolean turned = picture.cells.isTurned();
        return new Camera(
                axis(x, board.width(), turned ? bounds.height() : bounds.width()),
                axis(y, board.height(), turned ? bounds.width() : bounds.height()));
    }

    private Camera onScreen(Camera camera) {
        return picture.cells.isTurned() ? camera.turned() : camera;
    }

    private Camera.Axis axis(double centre, int cells, int length) {
        return Camera.Axis.following(centre, cells, board.wraps(), (double) length / cell, (double) edge / cell);
    }

    @SuppressWarnings("ReferenceEquality") // Scenes hold the same field until the next tick.
    void draw(Field field, int player, Motion motion, DrawList out, DirtyRegion dirty) {
        SnakePath path = path(field, player);
        double glide = picture.glide(motion);
        Camera onBoard = camera(path, glide);
        Camera camera = onScreen(onBoard);
        Rect next = Rect.at(
                Math.rint(camera.across().start() * cell),
                Math.rint(camera.down().start() * cell),
                bounds.width(),
                bounds.height());
        List<Tile> tiles = tiles(camera, next);
        Rect visible = tiles.stream().map(Tile::part).reduce(Rect::union).orElseThrow();

        DrawList drawn = new DrawList(out.fitter);
        DirtyRegion changed = new DirtyRegion(visible);
        picture.draw(field, motion, drawn, changed);
        drawn.drawings.removeIf(drawing -> !drawing.bounds().overlaps(visible));
        changed.addChanges(shown, drawn.drawings);
        shown = drawn.drawings;

        List<Rect> exposed = scrollTo(next);
        if (!exposed.isEmpty()) {
            dirty.add(bounds);
        }
        out.add(this);
        for (Tile tile : tiles) {
            exposed.forEach(strip -> repaint(tile, strip.moved(-tile.dx(), -tile.dy()), dirty));
            changed.boxes().forEach(box -> repaint(tile, box, dirty));
            for (TextRun label : drawn.labels) {
                TextRun moved = label.moved(toScreenX(tile), toScreenY(tile));
                if (moved.bounds().intersection(bounds).equals(moved.bounds())) {
                    out.labels.add(moved);
                }
            }
        }
        if (field != searched) {
            searched = field;
            goal = camera(path, 1).goalOutOfView(field, path.cell(0));
        }
        double inset = CameraFrame.SIGN_INSET * unit / cell;
        List<Camera.Sign> signs = onBoard.signs(field, goal, path.headX(glide), path.headY(glide), inset).stream()
                .map(sign -> picture.cells.isTurned() ? onBoard.turned(sign) : sign)
                .toList();
        new CameraFrame(camera, bounds, cell, palette, unit).draw(signs, out);
    }

    /**
     * The board, or a repeat of it beyond a wrapped edge.
     *
     * @param dx how far to the right of the board it lies
     * @param part what is in view of it, in the board's own pixels
     */
    private record Tile(int dx, int dy, Rect part) {}

    private List<Tile> tiles(Camera camera, Rect next) {
        Rect floor = picture.cells.bounds();
        int sides = camera.across().loops() ? 0 : 2 * edge;
        int ends = camera.down().loops() ? 0 : 2 * edge;
        Rect whole = new Rect(-sides, -ends, floor.right() + sides, floor.bottom() + ends);
        List<Tile> tiles = new ArrayList<>();
        for (int down : camera.down().repeats()) {
            for (int across : camera.across().repeats()) {
                Rect part = next.moved(-across * cell, -down * cell).intersection(whole);
                if (!part.isEmpty()) {
                    tiles.add(new Tile(across * cell, down * cell, part));
                }
            }
        }
        return tiles;
    }

    /** Shifts the pixels, and returns the strips that this leaves to be painted. */
    private List<Rect> scrollTo(Rect next) {
        Rect before = view;
        view = next;
        if (next.equals(before)) {
            return List.of();
        }
        if (before.isEmpty() || !next.overlaps(before)) {
            return List.of(next);
        }
        // Pixels that run over the end of a row land in a strip.
        int shift = (next.top() - before.top()) * next.width() + next.left() - before.left();
        System.arraycopy(pixels, Math.max(shift, 0), pixels, Math.max(-shift, 0), pixels.length - Math.abs(shift));
        return List.of(
                new Rect(next.left(), next.top(), before.left(), next.bottom()),
                new Rect(before.right(), next.top(), next.right(), next.bottom()),
                new Rect(next.left(), next.top(), next.right(), before.top()),
                new Rect(next.left(), before.bottom(), next.right(), next.bottom()));
    }

    private void repaint(Tile tile, Rect box, DirtyRegion dirty) {
        Rect area = box.intersection(tile.part());
        if (!area.isEmpty()) {
            new Raster(pixels, bounds.width(), bounds.height())
                    .moved(view.left() - tile.dx(), view.top() - tile.dy())
                    .within(area)
                    .paint(palette.board.window(), shown);
            dirty.add(area.moved(toScreenX(tile), toScreenY(tile)));
        }
    }

    private int toScreenX(Tile tile) {
        return bounds.left() - view.left() + tile.dx();
    }

    private int toScreenY(Tile tile) {
        return bounds.top() - view.top() + tile.dy();
    }

    @Override
    public void paint(Raster raster) {
        Rect area = raster.clip();
        for (int y = area.top(); y < area.bottom(); y++) {
            int from = (y - bounds.top()) * bounds.width() + area.left() - bounds.left();
            raster.set(area.left(), y, pixels, from, area.width());
        }
    }
}
