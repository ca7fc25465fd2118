package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.view.Colour;

/**
 * The part of a snake's body that lies in one cell. It paints that cell and no other, so neighbours meet without a seam
 * and a wrapped edge or a portal needs no special case.
 *
 * @param in the way the snake was going when it entered the cell
 * @param out the way it left
 * @param toHead how far along the body the head is from the middle of this cell, in cells
 * @param toTail the same for the tip of the tail; negative once that has passed
 */
record BodySegment(Rect bounds, Direction in, Direction out, double toHead, double toTail, SnakeColours colours)
        implements Drawing {
    /** This far from both ends, in cells, a segment looks the same wherever they are. */
    static final int SETTLED = 4;

    /** How far below a snake its shadow falls, in cells. */
    static final double SHADOW = 0.09;

    private static final double RADIUS = 0.385;
    private static final double TIP_RADIUS = 0.2;
    private static final double TAPER = SETTLED - 0.5;

    @Override
    public void paint(Raster raster) {
        if (bounds.width() < CellLayout.TINY || bounds.width() != bounds.height()) {
            raster.fill(bounds, toHead > -0.5 && toTail > -0.5 ? colours.body() : 0);
            return;
        }
        if (colours.isDots()) {
            boolean isBody = toHead > 0.5 && toTail > -0.5;
            int dots = isBody ? DotMatrix.segment(colours, in, out, toTail < 0.5) : 0;
            DotMatrix.paint(raster, bounds, dots, colours.hasRim() ? colours.marking() : colours.body());
            return;
        }
        Rect area = raster.clip().intersection(bounds);
        double size = bounds.width();
        double pixel = 1 / size;
        double left = area.left() + 0.5 - bounds.centreX();
        SpinePoint point = new SpinePoint();
        for (int y = area.top(); y < area.bottom(); y++) {
            double down = (y + 0.5 - bounds.centreY()) * pixel;
            for (int x = area.left(); x < area.right(); x++) {
                double right = (left + (x - area.left())) * pixel;
                double coverage = 0.5 - size * point.distance(right, down);
                if (coverage >= 1) {
                    raster.cover(x, y, point.colour(size), 1);
                } else if (coverage > -size * SHADOW) {
                    int colour = coverage > 0 ? point.colour(size) : 0;
                    raster.cover(x, y, colours.shadow(), 0.5 - size * point.distance(right, down - SHADOW));
                    raster.cover(x, y, colour, coverage);
                }
            }
        }
    }

    /** Finds where a point lies along and across the spine, and keeps that for {@link #colour}. */
    private final class SpinePoint {
        private final double inX = in.dx();
        private final double inY = in.dy();
        private final double outX = out.dx();
        private final double outY = out.dy();
        private final boolean straight = in == out || toTail < 0.001;
        private final boolean nearHead = toHead < SETTLED;
        private final boolean nearTail = toTail < SETTLED;
        // A bend opens up as the head leaves it and straightens as the tail nears it, so that both ends pass through
        // the middle of every cell and never jump.
        private final double bend = Math.max(0, Math.min(0.5, toHead));
        private final double perTaper = 1 / Math.max(1, Math.min(TAPER, 0.7 * (toHead + toTail)));
        private double along;
        private double across;
        private double radius;

        double distance(double right, double down) {
            double forward = right * inX + down * inY;
            double sideways = right * outX + down * outY;
            if (straight) {
                along = sideways;
                across = down * outX - right * outY;
            } else if (toTail < 0.5) {
                followTip(forward, sideways);
            } else {
                followBend(forward, sideways);
            }
            double fromTip = toTail + along;
            radius = nearTail ? TIP_RADIUS + (RADIUS - TIP_RADIUS) * Ease.out(fromTip * perTaper) : RADIUS;
            double beyond = fromTip < 0 ? fromTip : along > toHead ? along - toHead : 0;
            across = beyond == 0 ? Math.abs(across) : Shape.length(beyond, across);
            return across - radius;
        }

        private void followBend(double forward, double sideways) {
            double past = forward + bend;
            double before = bend - sideways;
            if (past > 0 && before > 0) {
                along = bend * (past - before) / (past + before);
                across = Shape.length(past, before) - bend;
            } else if (past < before) {
                along = forward;
                across = sideways;
            } else {
                along = sideways;
                across = forward;
            }
        }

        /** In a bend that the tail is leaving, the spine is an arc from its tip to the middle of the exit side. */
        private void followTip(double forward, double sideways) {
            double curve = (toTail * toTail + 0.25) / (2 * toTail);
            double fromCentre = Shape.length(forward + curve, 0.5 - sideways);
            double share = (0.5 - sideways) / (fromCentre + forward + curve) / (2 * toTail);
            along = 0.5 - Math.min(share, 1) * (0.5 + toTail);
            across = share < 1 ? fromCentre - curve : Shape.length(forward + toTail, sideways);
        }

        /** The colour at the point last measured. */
        int colour(double size) {
            int colour = colours.body();
            double outward = across / radius;
            if (!colours.flat()) {
                if (nearHead) {
                    colour = Colour.mix(colour, colours.head(), 0.5 - 0.5 * Ease.inOut((toHead - along) * (1 / TAPER)));
                }
                colour = Colour.lighter(colour, 0.16 * (1 - outward * outward));
            }
            if (colours.hasRim()) {
                colour = Colour.mix(colour, colours.marking(), 0.5 + size * (across - radius + colours.rim()));
            }
            double marked = colours.isPlain() ? 0 : 0.5 - size * colours.toMarking(along, outward * RADIUS);
            return marked > 0
                    ? Colour.mix(colour, colours.marking(), Math.min(marked, 1) * Ease.clamp(toTail + along))
                    : colour;
        }
    }
}
