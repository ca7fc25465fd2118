package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.view.Colour;

/**
 * What never moves: the floor, the obstacles and the edge, which is a solid frame where it kills and dashes where it
 * wraps. Compared by identity, as comparing boards takes as long as they are large.
 */
final class BoardBackground implements Drawing {
    /** In dots, a board with a longer side than this has landmarks on its floor. */
    private static final int LONGEST_PLAIN = 30;

    private final Board board;
    private final CellLayout cells;
    private final int edge;
    private final Rect bounds;
    private final boolean dots;
    private final PixelPalette.BoardColours colours;

    BoardBackground(Board board, CellLayout cells, int edge, PixelPalette palette) {
        this.board = board;
        this.cells = cells;
        this.edge = edge;
        this.bounds = cells.bounds().grown(edge);
        this.colours = palette.board;
        this.dots = palette.isDots();
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    public void paint(Raster raster) {
        Rect floor = cells.bounds();
        if (!floor.intersection(raster.clip()).equals(raster.clip())) {
            if (board.wraps()) {
                paintWrapEdges(raster, floor);
            } else {
                raster.fill(bounds(), Shape.rounded(bounds(), dots ? 0 : 1.4 * edge), colours.wall());
            }
        }
        raster.fill(floor, colours.floor());
        Rect range = cells.under(raster.clip());
        for (int y = range.top(); y < range.bottom(); y++) {
            for (int x = range.left(); x < range.right(); x++) {
                paintCell(raster, x, y);
            }
        }
    }

    private void paintCell(Raster raster, int x, int y) {
        if (cells.areTiny()) {
            if (board.isWall(x, y)) {
                raster.fill(cells.box(x, y), colours.wall());
            }
            return;
        }
        if (dots) {
            DotMatrix.paint(
                    raster, cells.box(x, y), DotMatrix.ALL, board.isWall(x, y) ? colours.wall() : colours.otherFloor());
            // An even floor would not be seen to scroll by whole cells.
            if (Math.max(board.width(), board.height()) > LONGEST_PLAIN && x % 3 == 1 && y % 3 == 1) {
                DotMatrix.paint(
                        raster, cells.box(x, y), DotMatrix.CENTRE, Colour.mix(colours.floor(), colours.wall(), 0.4));
            }
            return;
        }
        if ((x + y) % 2 == 1) {
            raster.fill(cells.box(x, y), colours.otherFloor());
        }
        if (board.isWall(x, y)) {
            // A block runs on under its neighbours, so that a wall is rounded only at its outer corners.
            Rect cell = cells.box(x, y);
            int side = cell.width();
            Rect block = new Rect(
                    cell.left() - (isSolid(x, y, Direction.LEFT) ? side : 0),
                    cell.top() - (isSolid(x, y, Direction.UP) ? side : 0),
                    cell.right() + (isSolid(x, y, Direction.RIGHT) ? side : 0),
                    cell.bottom() + (isSolid(x, y, Direction.DOWN) ? side : 0));
            paintBlock(raster.within(cell), block, side, colours.wall(), colours.wallSide());
        }
    }

    /** A block of wall, with its near side in shade. */
    static void paintBlock(Raster raster, Rect block, double cell, int colour, int side) {
        Rect top = new Rect(block.left(), block.top(), block.right(), block.bottom() - (int) Math.round(0.18 * cell));
        raster.fill(block, Shape.rounded(block, 0.26 * cell), side);
        raster.fill(top, Shape.rounded(top, 0.26 * cell), colour);
    }

    /** Whether the neighbour on that side, as seen on the screen, is a wall or a deadly edge. */
    private boolean isSolid(int column, int row, Direction side) {
        Direction way = cells.orientation().onBoard(side);
        int x = column + way.dx();
        int y = row + way.dy();
        return board.contains(x, y) ? board.isWall(x, y) : !board.wraps();
    }

    private void paintWrapEdges(Raster raster, Rect floor) {
        int width = Math.max(1, Math.round(0.4f * edge));
        int gap = Math.min(width, edge - width);
        double period = cells.size() * Math.ceil(2.0 * edge / cells.size());
        for (double at = period / 4; at + period / 2 <= floor.width(); at += period) {
            paintDash(raster, Rect.at(floor.left() + at, floor.top() - gap - width, period / 2, width));
            paintDash(raster, Rect.at(floor.left() + at, floor.bottom() + gap, period / 2, width));
        }
        for (double at = period / 4; at + period / 2 <= floor.height(); at += period) {
            paintDash(raster, Rect.at(floor.left() - gap - width, floor.top() + at, width, period / 2));
            paintDash(raster, Rect.at(floor.right() + gap, floor.top() + at, width, period / 2));
        }
    }

    private void paintDash(Raster raster, Rect dash) {
        raster.fill(dash, Shape.rounded(dash, edge), colours.wrapEdge());
    }
}
