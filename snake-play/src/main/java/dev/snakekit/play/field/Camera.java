package dev.snakekit.play.field;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The part of a board that is in view. All its measures are in cells. */
public record Camera(Axis across, Axis down) {
    /**
     * What is in view along one side of the board.
     *
     * @param cells the board's length
     * @param loops whether the view runs on over the wrapped edge
     * @param start where on the board the view begins
     * @param span the view's length
     */
    public record Axis(int cells, boolean loops, double start, double span) {
        /** Centres on a place, but shows no more than the margin beyond a wall, or beyond a board that fits. */
        public static Axis following(double centre, int cells, boolean wraps, double span, double margin) {
            boolean loops = wraps && span < cells;
            double start = centre - span / 2;
            return new Axis(
                    cells, loops, loops ? start : Math.max(-margin, Math.min(start, cells + margin - span)), span);
        }

        public boolean scrolls() {
            return span < cells;
        }

        /** How far into the view a place on the board is; in a loop, by the shorter way round. */
        public double place(double at) {
            double place = at - start;
            return loops ? place - cells * Math.floor((place - span / 2) / cells + 0.5) : place;
        }

        /** The same for the near side of a cell, where the view begins at a whole cell. */
        public int index(int cell) {
            return (int) Math.floor(place(cell + 0.5));
        }

        /** The cell at that {@link #index}. */
        public int cell(int index) {
            return Math.floorMod((int) start + index, cells);
        }

        public boolean shows(int cell) {
            double place = place(cell + 0.5);
            return place > 0 && place < span;
        }

        /** Whether the wall before the first cell is in view, or the one after the last. */
        public boolean showsEdge(boolean first) {
            return !loops && (first ? start <= 0 : start + span >= cells);
        }

        /** How far along the board the view is, from 0 to 1. */
        public double progress() {
            double share = loops ? (start + span / 2) / cells : start / (cells - span);
            return Math.max(0, Math.min(share, 1));
        }

        /** Where the board begins, and each repeat of it that a loop brings into view. */
        public List<Integer> repeats() {
            return loops && (start < 0 || start + span > cells) ? List.of(0, start < 0 ? -cells : cells) : List.of(0);
        }
    }

    /**
     * A sign on the rim of the view, towards something out of sight.
     *
     * @param x from the left of the view
     * @param y from its top
     * @param angle the way it points, in radians clockwise from the right
     */
    public record Sign(Piece piece, double x, double y, double angle) {}

    /** Shows all. */
    public static Camera whole(Board board) {
        return new Camera(
                new Axis(board.width(), false, 0, board.width()), new Axis(board.height(), false, 0, board.height()));
    }

    /** The same view of the board after a quarter turn clockwise. */
    public Camera turned() {
        return new Camera(new Axis(down.cells, down.loops, down.cells - down.start - down.span, down.span), across);
    }

    /** Where one of this camera's signs is after that turn. */
    public Sign turned(Sign sign) {
        return new Sign(sign.piece(), down.span - sign.y(), sign.x(), sign.angle() + Math.PI / 2);
    }

    public boolean shows(Cell cell) {
        return across.shows(cell.x()) && down.shows(cell.y());
    }

    /** The food or item to fetch that is nearest to a cell; empty if any is in view. */
    public Optional<Cell> goalOutOfView(Field field, Cell head) {
        List<Cell> goals = field.goals();
        return goals.stream().anyMatch(this::shows)
                ? Optional.empty()
                : goals.stream()
                        .min(Comparator.comparingDouble(
                                goal -> Math.abs(across.place(goal.x()) - across.place(head.x()))
                                        + Math.abs(down.place(goal.y()) - down.place(head.y()))));
    }

    /** Signs from a head to that goal and to the bonus, where they are out of view. They keep that far from the rim. */
    public List<Sign> signs(Field field, Optional<Cell> goal, double headX, double headY, double inset) {
        double x = across.place(headX);
        double y = down.place(headY);
        List<Sign> signs = new ArrayList<>();
        field.bonus()
                .filter(bonus -> !shows(bonus.cell()) && field.viewpoint().sight() == 0)
                .ifPresent(bonus -> signs.add(sign(Icon.ofBonus(bonus.kind()), bonus.cell(), x, y, inset)));
        goal.filter(cell -> !shows(cell)).ifPresent(cell -> {
            List<Item> items = field.items().cells().getOrDefault(cell, List.of());
            Piece piece = field.food().contains(cell) || items.isEmpty() ? Icon.FOOD : items.get(items.size() - 1);
            signs.add(sign(piece, cell, x, y, inset));
        });
        return signs;
    }

    private Sign sign(Piece piece, Cell cell, double x, double y, double inset) {
        double dx = across.place(cell.x() + 0.5) - x;
        double dy = down.place(cell.y() + 0.5) - y;
        double share = Math.min(toRim(x, dx, across.span), toRim(y, dy, down.span));
        return new Sign(
                piece,
                Math.max(inset, Math.min(x + share * dx, across.span - inset)),
                Math.max(inset, Math.min(y + share * dy, down.span - inset)),
                Math.atan2(dy, dx));
    }

    private static double toRim(double from, double step, double span) {
        return step == 0 ? Double.MAX_VALUE : ((step > 0 ? span : 0) - from) / step;
    }
}
