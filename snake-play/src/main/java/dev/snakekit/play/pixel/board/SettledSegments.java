package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.play.field.CellMap;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Figure;
import java.util.HashSet;
import java.util.Set;

/**
 * A snake between neck and tail, where nothing moves, so that a frame costs the same at any length. Unlike other
 * drawings it is changed in place, and marks what is dirty itself.
 */
final class SettledSegments implements Drawing {
    final Skin skin;

    private final CellLayout cells;
    private final PixelPalette palette;
    private final Set<Cell> ends = new HashSet<>();
    private CellMap<Segments.Bend> bends = CellMap.empty();

    SettledSegments(CellLayout cells, SnakeColours colours, PixelPalette palette) {
        this.palette = palette;
        this.cells = cells;
        this.skin = new Skin(colours, (int) cells.size());
    }

    /** A segment that joins or leaves the moving ends needs no marking, as its own drawing comes or goes. */
    void update(SnakePath path, DirtyRegion dirty) {
        bends.forEachDifference(path.body.bends(), cell -> dirty.add(cells.box(cell)));
        bends = path.body.bends();
        ends.clear();
        int length = path.body.size();
        ends.addAll(path.body.subList(0, Math.min(path.firstSettled(), length)));
        ends.addAll(path.body.subList(Math.min(path.endOfSettled(), length), length));
    }

    @Override
    public Rect bounds() {
        return cells.bounds();
    }

    @Override
    public void paint(Raster raster) {
        Rect range = cells.under(raster.clip());
        bends.forEachIn(range.left(), range.top(), range.right(), range.bottom(), (cell, bend) -> {
            if (!ends.contains(cell)) {
                new BodySegment(
                                cells.box(cell),
                                cells.onScreen(bend.in()),
                                cells.onScreen(bend.out()),
                                BodySegment.SETTLED,
                                BodySegment.SETTLED,
                                skin)
                        .paint(raster);
                if (skin.colours.kind() != Figure.Kind.GHOST) {
                    JumpMark.of(cells, cell, bend, palette).forEach(mark -> mark.paint(raster));
                }
            }
        });
    }
}
