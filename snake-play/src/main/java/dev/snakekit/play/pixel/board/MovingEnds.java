package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Figure;
import java.util.List;
import java.util.function.Predicate;

/** What moves of a snake at one moment of a tick: its head, its neck and its tail. */
record MovingEnds(Board board, SnakePath path, Skin skin, CellLayout cells, double glide, PixelPalette palette) {
    void addBody(List<Drawing> drawings) {
        for (int i = path.size() - 1; i >= path.endOfSettled(); i--) {
            addSegment(i, drawings);
        }
        for (int i = path.firstSettled() - 1; i >= 0; i--) {
            addSegment(i, drawings);
        }
    }

    private void addSegment(int index, List<Drawing> drawings) {
        drawings.add(segment(index));
        if (path.figure.kind() != Figure.Kind.GHOST && index < path.tail(glide) + 0.7) {
            drawings.addAll(JumpMark.of(cells, path.cell(index), path.body.bend(index), palette));
        }
    }

    private BodySegment segment(int index) {
        return new BodySegment(
                cells.box(path.cell(index)),
                cells.onScreen(path.in(index)),
                cells.onScreen(path.out(index)),
                index - path.head(glide),
                path.tail(glide) - index,
                skin);
    }

    /** The head, or its two parts while it passes a wrapped edge or a portal. */
    List<SnakeHead> heads(double size, Predicate<Cell> food) {
        Cell cell = path.cell(0);
        Direction way = path.in(0);
        double behind = path.head(glide);
        Rect anywhere = cells.box(cell).grown(3 * size);
        if (behind == 0 || cell.equals(path.cell(1).towards(way))) {
            return List.of(head(anywhere, cell, -behind, size, food));
        }
        Cell left = path.cell(1);
        return List.of(
                head(cutAt(left, way), left, 1 - behind, size, food),
                head(cutAt(cell, way.opposite()), cell, -behind, size, food));
    }

    /** The pixels around a cell, up to one of its sides, or to well inside a portal on that side. */
    private Rect cutAt(Cell cell, Direction side) {
        Rect box = cells.box(cell);
        boolean portal = board.isPortal(cell.x() + side.dx(), cell.y() + side.dy());
        int reach = box.width() + 2;
        int back = reach - (portal ? box.width() / 3 : 0);
        Direction way = cells.onScreen(side);
        return box.grown(reach).moved(-way.dx() * back, -way.dy() * back);
    }

    private SnakeHead head(Rect visible, Cell from, double ahead, double size, Predicate<Cell> food) {
        Direction way = cells.onScreen(path.in(0));
        double x = cells.centreX(from) + ahead * way.dx() * cells.size();
        double y = cells.centreY(from) + ahead * way.dy() * cells.size();
        boolean dead = path.figure.crash().isPresent();
        double behind = path.head(glide);
        double angle = angleOf(path.figure.heading());
        if (behind > 0) {
            double turned = Math.IEEEremainder(angle - angleOf(path.in(1)), 2 * Math.PI);
            angle -= turned * (1 - Ease.out(glide / 0.6));
        }
        double gape = dead ? 0 : gape(food, behind);
        Cell cell = path.cell(0);
        boolean flicks = behind > 0 && gape == 0 && (5 * cell.x() + 7 * cell.y()) % 13 == 0;
        double tongue = flicks ? Math.sin(Math.PI * glide) : 0;
        return new SnakeHead(visible, x, y, size, angle, gape, tongue, dead, path.colours);
    }

    /** The mouth opens over the last cells before food, and shuts on it. */
    private double gape(Predicate<Cell> food, double behind) {
        Cell cell = path.cell(0);
        for (int steps = 0; steps <= 2; steps++) {
            if (food.test(cell)) {
                double distance = steps + behind;
                return Math.min(Ease.clamp(2.6 - distance), Ease.clamp(3 * distance));
            }
            cell = cell.towards(path.figure.heading());
        }
        return 0;
    }

    private double angleOf(Direction direction) {
        return (cells.onScreen(direction).ordinal() - 1) * Math.PI / 2;
    }
}
