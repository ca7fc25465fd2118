package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import java.util.List;

/**
 * The snakes between neck and tail, where nothing moves. They are kept as a code in each cell, so that a frame costs
 * the same at any length. Unlike other drawings it is changed in place, and marks what is dirty itself.
 */
final class SettledSegments implements Drawing {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int[] NO_CELLS = {};

    private final CellLayout cells;
    private char[] codes;
    private char[] nextCodes;
    private int[] occupied = NO_CELLS;
    private List<SnakePath> paths = List.of();

    SettledSegments(CellLayout cells) {
        this.cells = cells;
        this.codes = new char[cells.columns() * cells.rows()];
        this.nextCodes = new char[codes.length];
    }

    void update(List<SnakePath> next, DirtyRegion dirty) {
        int count = 0;
        for (SnakePath path : next) {
            count += path.endOfSettled() - path.firstSettled();
        }
        int[] filled = new int[count];
        for (int player = 0; player < next.size(); player++) {
            SnakePath path = next.get(player);
            int look = path.isFaded() ? 2 : 1;
            for (int i = path.firstSettled(); i < path.endOfSettled(); i++) {
                Cell cell = path.cell(i);
                int index = cell.y() * cells.columns() + cell.x();
                filled[--count] = index;
                if (!path.isFaded() || nextCodes[index] == 0) {
                    int turn = (path.in(i).ordinal() << 2) | path.out(i).ordinal();
                    nextCodes[index] = (char) ((look << 7) | (player << 4) | turn);
                }
            }
        }
        addChanges(filled, dirty);
        addChanges(occupied, dirty);
        for (int index : occupied) {
            codes[index] = 0;
        }
        char[] cleared = codes;
        codes = nextCodes;
        nextCodes = cleared;
        occupied = filled;
        paths = next;
    }

    private void addChanges(int[] indices, DirtyRegion dirty) {
        for (int index : indices) {
            if (codes[index] != nextCodes[index]) {
                dirty.add(cells.box(index % cells.columns(), index / cells.columns()));
            }
        }
    }

    @Override
    public Rect bounds() {
        return cells.bounds();
    }

    @Override
    public void paint(Raster raster) {
        Rect range = cells.under(raster.clip());
        for (int y = range.top(); y < range.bottom(); y++) {
            for (int x = range.left(); x < range.right(); x++) {
                int code = codes[y * cells.columns() + x];
                if (code != 0) {
                    SnakeColours colours = paths.get((code >> 4) & 7).colours;
                    Direction in = DIRECTIONS[(code >> 2) & 3];
                    Direction out = DIRECTIONS[code & 3];
                    new BodySegment(cells.box(x, y), in, out, BodySegment.SETTLED, BodySegment.SETTLED, colours)
                            .paint(raster);
                }
            }
        }
    }
}
