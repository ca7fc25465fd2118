package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.play.field.CellMap;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import java.util.List;
import java.util.Set;

/**
 * The items that lie still, so that a frame costs the same however many there are. Like {@link SettledSegments} it is
 * changed in place, and marks what is dirty itself.
 */
final class SettledItems implements Drawing {
    /** How far an item may reach over its cell's sides, in cells. */
    private static final double OVERHANG = 0.25;

    private final CellLayout cells;
    private final PixelPalette palette;
    private CellMap<List<Item>> items = CellMap.empty();
    private Set<Arrival> arriving = Set.of();

    /** A piece that is drawn by itself, as it is still on its way to its cell. */
    record Arrival(Piece piece, Cell cell) {}

    SettledItems(CellLayout cells, PixelPalette palette) {
        this.cells = cells;
        this.palette = palette;
    }

    void update(CellMap<List<Item>> next, Set<Arrival> nextArriving, DirtyRegion dirty) {
        items.forEachDifference(next, cell -> dirty.add(reach(cells.box(cell))));
        if (!arriving.equals(nextArriving)) {
            arriving.forEach(arrival -> dirty.add(reach(cells.box(arrival.cell()))));
            nextArriving.forEach(arrival -> dirty.add(reach(cells.box(arrival.cell()))));
        }
        items = next;
        arriving = nextArriving;
    }

    private Rect reach(Rect box) {
        return box.grown(OVERHANG * cells.size() + 2);
    }

    @Override
    public Rect bounds() {
        return reach(cells.bounds());
    }

    @Override
    public void paint(Raster raster) {
        Rect range = cells.under(reach(raster.clip()));
        items.forEachIn(range.left(), range.top(), range.right(), range.bottom(), (cell, stack) -> {
            for (Item item : stack) {
                if (cells.areTiny()) {
                    raster.fill(cells.box(cell), palette.of(item));
                } else if (!arriving.contains(new Arrival(item, cell))) {
                    new IconSprite(item, cells.centreX(cell), cells.centreY(cell), cells.size(), palette)
                            .paint(raster.within(reach(cells.box(cell))));
                }
            }
        });
    }
}
