package dev.snakekit.play.pixel;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import java.util.List;

/**
 * The snakes between neck and tail, where nothing moves. They are kept as a code in each cell, so that a frame costs
 * the same at any length. Unlike other drawings it is changed in place, and reports the damage itself.
 */
final class Trunks implements Drawing {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int[] NO_CELLS = {};

    private final Cells cells;
    private char[] codes;
    private char[] spare;
    private int[] occupied = NO_CELLS;
    private List<Trail> trails = List.of();

    Trunks(Cells cells) {
        this.cells = cells;
        this.codes = new char[cells.columns() * cells.rows()];
        this.spare = new char[codes.length];
    }

    void update(List<Trail> next, Damage damage) {
        int count = 0;
        for (Trail trail : next) {
            count += trail.endOfSettled() - trail.firstSettled();
        }
        int[] filled = new int[count];
        for (int player = 0; player < next.size(); player++) {
            Trail trail = next.get(player);
            int look = trail.isSpent() ? 2 : 1;
            for (int i = trail.firstSettled(); i < trail.endOfSettled(); i++) {
                Cell cell = trail.cell(i);
                int index = cell.y() * cells.columns() + cell.x();
                filled[--count] = index;
                if (!trail.isSpent() || spare[index] == 0) {
                    int turn = (trail.in(i).ordinal() << 2) | trail.out(i).ordinal();
                    spare[index] = (char) ((look << 7) | (player << 4) | turn);
                }
            }
        }
        addChanges(filled, damage);
        addChanges(occupied, damage);
        for (int index : occupied) {
            codes[index] = 0;
        }
        char[] cleared = codes;
        codes = spare;
        spare = cleared;
        occupied = filled;
        trails = next;
    }

    private void addChanges(int[] indices, Damage damage) {
        for (int index : indices) {
            if (codes[index] != spare[index]) {
                damage.add(cells.box(index % cells.columns(), index / cells.columns()));
            }
        }
    }

    @Override
    public Box bounds() {
        return cells.bounds();
    }

    @Override
    public void paint(Raster raster) {
        Box range = cells.under(raster.clip());
        for (int y = range.top(); y < range.bottom(); y++) {
            for (int x = range.left(); x < range.right(); x++) {
                int code = codes[y * cells.columns() + x];
                if (code != 0) {
                    Skin skin = trails.get((code >> 4) & 7).skin;
                    Direction in = DIRECTIONS[(code >> 2) & 3];
                    Direction out = DIRECTIONS[code & 3];
                    new Segment(cells.box(x, y), in, out, Segment.SETTLED, Segment.SETTLED, skin).paint(raster);
                }
            }
        }
    }
}
