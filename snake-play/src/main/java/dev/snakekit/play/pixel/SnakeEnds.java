package dev.snakekit.play.pixel;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import java.util.List;

/** What moves of a snake at one moment of a tick: its head, its neck and its tail. */
record SnakeEnds(Board board, Trail trail, Cells cells, double glide) {
    void addBody(List<Drawing> drawings) {
        for (int i = trail.size() - 1; i >= trail.endOfSettled(); i--) {
            drawings.add(segment(i));
        }
        for (int i = trail.firstSettled() - 1; i >= 0; i--) {
            drawings.add(segment(i));
        }
    }

    private Segment segment(int index) {
        return new Segment(
                cells.box(trail.cell(index)),
                trail.in(index),
                trail.out(index),
                index - trail.head(glide),
                trail.tail(glide) - index,
                trail.skin);
    }

    /** The head, or its two parts while it passes a wrapped edge or a portal. */
    List<Head> heads(double size, List<Cell> food) {
        Cell cell = trail.cell(0);
        Direction way = trail.in(0);
        double behind = trail.head(glide);
        Box anywhere = cells.box(cell).grown(3 * size);
        if (behind == 0 || cell.equals(trail.cell(1).towards(way))) {
            return List.of(head(anywhere, cell, -behind, size, food));
        }
        Cell left = trail.cell(1);
        return List.of(
                head(cutAt(left, way), left, 1 - behind, size, food),
                head(cutAt(cell, way.opposite()), cell, -behind, size, food));
    }

    /** The pixels around a cell, up to one of its sides, or to well inside a portal on that side. */
    private Box cutAt(Cell cell, Direction side) {
        Box box = cells.box(cell);
        boolean portal = board.portals().containsKey(cell.towards(side));
        int reach = box.width() + 2;
        int back = reach - (portal ? box.width() / 3 : 0);
        return box.grown(reach).moved(-side.dx() * back, -side.dy() * back);
    }

    private Head head(Box visible, Cell from, double ahead, double size, List<Cell> food) {
        Direction way = trail.in(0);
        double x = cells.centreX(from) + ahead * way.dx() * cells.size();
        double y = cells.centreY(from) + ahead * way.dy() * cells.size();
        boolean dead = trail.figure.crash().isPresent();
        double behind = trail.head(glide);
        double angle = angleOf(trail.figure.heading());
        if (behind > 0) {
            double turned = Math.IEEEremainder(angle - angleOf(trail.in(1)), 2 * Math.PI);
            angle -= turned * (1 - Ease.out(glide / 0.6));
        }
        double gape = dead ? 0 : gape(food, behind);
        Cell cell = trail.cell(0);
        boolean flicks = behind > 0 && gape == 0 && (5 * cell.x() + 7 * cell.y()) % 13 == 0;
        double tongue = flicks ? Math.sin(Math.PI * glide) : 0;
        return new Head(visible, x, y, size, angle, gape, tongue, dead, trail.skin);
    }

    /** The mouth opens over the last cells before food, and shuts on it. */
    private double gape(List<Cell> food, double behind) {
        Cell cell = trail.cell(0);
        for (int steps = 0; steps <= 2; steps++) {
            if (food.contains(cell)) {
                double distance = steps + behind;
                return Math.min(Ease.clamp(2.6 - distance), Ease.clamp(3 * distance));
            }
            cell = cell.towards(trail.figure.heading());
        }
        return 0;
    }

    private static double angleOf(Direction direction) {
        return (direction.ordinal() - 1) * Math.PI / 2;
    }
}
