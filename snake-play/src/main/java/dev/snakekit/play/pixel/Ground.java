package dev.snakekit.play.pixel;

import dev.snakekit.core.Board;

/**
 * What never moves: the floor, the obstacles and the edge, which is a solid frame where it kills and dashes where it
 * wraps. Compared by identity, as comparing boards takes as long as they are large.
 */
final class Ground implements Drawing {
    private final Board board;
    private final Cells cells;
    private final int edge;
    private final Palette.Land land;

    Ground(Board board, Cells cells, int edge, Palette palette) {
        this.board = board;
        this.cells = cells;
        this.edge = edge;
        this.land = palette.land;
    }

    @Override
    public Box bounds() {
        return cells.bounds().grown(edge);
    }

    @Override
    public void paint(Raster raster) {
        Box floor = cells.bounds();
        if (!floor.intersection(raster.clip()).equals(raster.clip())) {
            if (board.wraps()) {
                paintSeams(raster, floor);
            } else {
                raster.fill(bounds(), Shape.rounded(bounds(), 1.4 * edge), land.wall());
            }
        }
        raster.fill(floor, land.floor());
        Box range = cells.under(raster.clip());
        for (int y = range.top(); y < range.bottom(); y++) {
            for (int x = range.left(); x < range.right(); x++) {
                paintCell(raster, x, y);
            }
        }
    }

    private void paintCell(Raster raster, int x, int y) {
        if (cells.areTiny()) {
            if (board.isWall(x, y)) {
                raster.fill(cells.box(x, y), land.wall());
            }
            return;
        }
        if ((x + y) % 2 == 1) {
            raster.fill(cells.box(x, y), land.otherFloor());
        }
        if (board.isWall(x, y)) {
            // A block runs on under its neighbours, so that a wall is rounded only at its outer corners.
            Box cell = cells.box(x, y);
            int side = cell.width();
            Box block = new Box(
                    cell.left() - (isSolid(x - 1, y) ? side : 0),
                    cell.top() - (isSolid(x, y - 1) ? side : 0),
                    cell.right() + (isSolid(x + 1, y) ? side : 0),
                    cell.bottom() + (isSolid(x, y + 1) ? side : 0));
            paintBlock(raster.within(cell), block, side, land);
        }
    }

    /** A block of wall, with its near side in shade. */
    static void paintBlock(Raster raster, Box block, double cell, Palette.Land land) {
        Box top = new Box(block.left(), block.top(), block.right(), block.bottom() - (int) Math.round(0.18 * cell));
        raster.fill(block, Shape.rounded(block, 0.26 * cell), land.wallSide());
        raster.fill(top, Shape.rounded(top, 0.26 * cell), land.wall());
    }

    private boolean isSolid(int x, int y) {
        return board.contains(x, y) ? board.isWall(x, y) : !board.wraps();
    }

    private void paintSeams(Raster raster, Box floor) {
        int width = Math.max(1, Math.round(0.4f * edge));
        int gap = Math.min(width, edge - width);
        double period = cells.size() * Math.ceil(2.0 * edge / cells.size());
        for (double at = period / 4; at + period / 2 <= floor.width(); at += period) {
            paintDash(raster, Box.at(floor.left() + at, floor.top() - gap - width, period / 2, width));
            paintDash(raster, Box.at(floor.left() + at, floor.bottom() + gap, period / 2, width));
        }
        for (double at = period / 4; at + period / 2 <= floor.height(); at += period) {
            paintDash(raster, Box.at(floor.left() - gap - width, floor.top() + at, width, period / 2));
            paintDash(raster, Box.at(floor.right() + gap, floor.top() + at, width, period / 2));
        }
    }

    private void paintDash(Raster raster, Box dash) {
        raster.fill(dash, Shape.rounded(dash, edge), land.seam());
    }
}
