package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.raster.Rect;

/**
 * Where things that lie over the board may go.
 *
 * @param room the most that they may cover
 * @param board the board, whose middle they prefer
 * @param focus what should stay in sight
 */
public record Placement(Rect room, Rect board, Rect focus) {
    public Rect centred(double width, double height) {
        return centredAcross(board.centreY() - height / 2, width, height);
    }

    Rect centredAcross(double top, double width, double height) {
        return inRoom(board.centreX() - width / 2, top, width, height);
    }

    /** The most central place that does not cover the focus nor, if possible, the cells around it. */
    Rect clearOfFocus(double width, double height) {
        Rect middle = centred(width, height);
        for (double cells = 2.5; cells > 0; cells--) {
            Rect clear = focus.grown(cells * focus.width());
            Rect best = middle;
            for (Rect candidate : new Rect[] {
                inRoom(middle.left(), clear.top() - middle.height(), width, height),
                inRoom(middle.left(), clear.bottom(), width, height),
                inRoom(clear.right(), middle.top(), width, height),
                inRoom(clear.left() - middle.width(), middle.top(), width, height)
            }) {
                if (!candidate.overlaps(clear) && (best.overlaps(clear) || offCentre(candidate) < offCentre(best))) {
                    best = candidate;
                }
            }
            if (!best.overlaps(clear)) {
                return best;
            }
        }
        return middle;
    }

    /** How bad a place looks. A sideways offset counts double, and leaving the board counts most. */
    private double offCentre(Rect box) {
        double strays = box.intersection(board).equals(box) ? 0 : board.width();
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
