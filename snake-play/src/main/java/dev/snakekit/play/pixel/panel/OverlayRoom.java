package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.raster.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where things that lie over the board may go.
 *
 * @param room the most that they may cover
 * @param board the board, whose middle they prefer
 * @param focus what should stay in sight
 * @param snakes named snakes with their names, which stay in sight in place of the focus
 * @param heads the heads of those
 */
public record OverlayRoom(Rect room, Rect board, Rect focus, List<Rect> snakes, List<Rect> heads) {
    public Rect centred(double width, double height) {
        return centredAcross(board.centreY() - height / 2, width, height);
    }

    /** The same, but at the foot of the room, where a thumb finds buttons in one place. Only named snakes move it. */
    public OverlayRoom atFoot() {
        return new OverlayRoom(room, room.rows(room.bottom(), room.bottom()), new Rect(0, 0, 0, 0), snakes, heads);
    }

    /** The same, for something too large to stay clear of more than the named snakes' heads. */
    OverlayRoom headsOnly() {
        return new OverlayRoom(room, board, focus, heads, heads);
    }

    Rect centredAcross(double top, double width, double height) {
        return inRoom(board.centreX() - width / 2, top, width, height);
    }

    /** The most central place that covers nothing that should stay in sight nor, if possible, the cells around it. */
    Optional<Rect> clear(double width, double height) {
        if (!snakes.isEmpty()) {
            return clearOf(snakes, width, height);
        }
        Optional<Rect> place = Optional.empty();
        for (double cells = 2.5; cells > 0 && place.isEmpty(); cells--) {
            place = clearOf(List.of(focus.grown(cells * focus.width())), width, height);
        }
        return place;
    }

    private Optional<Rect> clearOf(List<Rect> kept, double width, double height) {
        Rect middle = centred(width, height);
        List<Integer> lefts = new ArrayList<>(List.of(middle.left()));
        List<Integer> tops = new ArrayList<>(List.of(middle.top()));
        for (Rect box : kept) {
            lefts.addAll(List.of(box.right(), box.left() - middle.width()));
            tops.addAll(List.of(box.top() - middle.height(), box.bottom()));
        }
        return lefts.stream()
                .flatMap(left -> tops.stream().map(top -> inRoom(left, top, width, height)))
                .filter(place -> kept.stream().noneMatch(place::overlaps))
                .min(Comparator.comparingDouble(this::offCentre));
    }

    /** How bad a place looks. A sideways offset counts double, and leaving the board most, upwards doubly. */
    private double offCentre(Rect box) {
        double strays = box.intersection(board).equals(box) ? 0 : board.width() * (box.top() < board.top() ? 2 : 1);
        return 2 * Math.abs(box.centreX() - board.centreX()) + Math.abs(box.centreY() - board.centreY()) + strays;
    }

    private Rect inRoom(double left, double top, double width, double height) {
        return Rect.at(
                Math.max(room.left(), Math.min(left, room.right() - width)),
                Math.max(room.top(), Math.min(top, room.bottom() - height)),
                width,
                height);
    }
}
