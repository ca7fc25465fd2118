package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;

/**
 * The part of a snake's body that lies in one cell. It paints that cell and no other, so neighbours meet without a seam
 * and a wrapped edge or a portal needs no special case.
 *
 * @param in the way the snake was going when it entered the cell
 * @param out the way it left
 * @param toHead how far along the body the head is from the middle of this cell, in cells
 * @param toTail the same for the tip of the tail; negative once that has passed
 * @param skin for the size of this cell
 */
record BodySegment(Rect bounds, Direction in, Direction out, double toHead, double toTail, Skin skin)
        implements Drawing {
    /** This far from both ends, in cells, a segment looks the same wherever they are. */
    static final int SETTLED = 4;

    /** How far below a snake its shadow falls, in cells. */
    static final double SHADOW = 0.09;

    /** An end that is further off than this, in cells, has no effect even on how a short snake tapers. */
    private static final int FAR = 7;

    // So that a segment stays equal, and is not painted again, while only a far end moves.
    BodySegment {
        toHead = Math.min(toHead, FAR);
        toTail = Math.min(toTail, FAR);
    }

    @Override
    public void paint(Raster raster) {
        SnakeColours colours = skin.colours;
        if (skin.size < CellLayout.TINY) {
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
        if (!area.isEmpty()) {
            new SegmentShader(this).paint(raster, area);
        }
    }
}
