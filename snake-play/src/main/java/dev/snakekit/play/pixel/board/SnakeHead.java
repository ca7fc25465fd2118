package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.view.Colour;

/**
 * A snake's head.
 *
 * @param visible the pixels it may show in, which end at a wrapped edge or a portal that it is passing
 * @param angle the way it faces, in radians clockwise from the right
 * @param gape how far its mouth is open, from 0 to 1
 * @param tongue how far its tongue is out, from 0 to 1
 */
record SnakeHead(
        Rect visible,
        double x,
        double y,
        double size,
        double angle,
        double gape,
        double tongue,
        boolean dead,
        SnakeColours colours)
        implements Drawing {
    private static final Shape SKULL = (u, v) -> {
        double snout = Ease.clamp((u + 0.1) / 0.24);
        return 0.92 * (Shape.length(u + 0.1 - 0.24 * snout, v) - 0.46 + 0.1 * snout);
    };
    private static final int MOUTH = 0xff7a1230;
    private static final int PUPIL = 0xff101826;

    /** Its shadow, which lies under the body too. */
    record Shadow(SnakeHead head) implements Drawing {
        @Override
        public Rect bounds() {
            return head.bounds();
        }

        @Override
        public void paint(Raster raster) {
            new SpritePen(raster, head.x, head.y + BodySegment.SHADOW * head.size, head.size, head.angle)
                    .fillConvex(SKULL, 0.6, head.colours.shadow(), head.colours.shadow());
        }
    }

    @Override
    public Rect bounds() {
        return Rect.around(x, y, (tongue > 0 ? 1 : 0.7) * size + 1).intersection(visible);
    }

    @Override
    public void paint(Raster raster) {
        if (colours.isDots()) {
            Direction heading = Direction.values()[Math.floorMod((int) Math.rint(angle / (Math.PI / 2)) + 1, 4)];
            DotMatrix.paint(
                    raster,
                    x,
                    y,
                    size,
                    DotMatrix.head(colours.kind(), heading, gape > 0),
                    colours.hasRim() ? colours.marking() : colours.head());
            return;
        }
        SpritePen pen = new SpritePen(raster, x, y, size, angle);
        if (tongue > 0) {
            double fork = 0.36 + 0.38 * tongue;
            pen.line(0.06, 0xffff4d6d, 0.3, 0, fork, 0, fork + 0.12, -0.09, fork, 0, fork + 0.12, 0.09);
        }
        double shading = colours.flat() ? 0 : 0.12;
        pen.fillConvex(SKULL, 0.6, Colour.lighter(colours.head(), shading), Colour.darker(colours.head(), shading));
        if (colours.hasRim()) {
            pen.fill(SKULL.outline(colours.rim()), 0.6, colours.marking());
        }
        if (colours.kind() == Figure.Kind.GHOST) {
            pen.disc(0.05, -0.16, 0.075, colours.marking());
            pen.disc(0.05, 0.16, 0.075, colours.marking());
            return;
        }
        if (gape > 0) {
            Shape mouth = Shape.circle(0.76 - 0.28 * gape, 0, 0.3).within(SKULL.grown(-0.035));
            pen.fillConvex(mouth, 0.6, MOUTH, MOUTH);
        }
        for (int side = -1; side <= 1; side += 2) {
            if (gape == 0) {
                pen.disc(0.37, 0.1 * side, 0.028, Colour.darker(colours.head(), 0.5));
            }
            paintEye(pen, 0.245 * side);
        }
    }

    private void paintEye(SpritePen pen, double across) {
        pen.disc(-0.09, across, 0.235, Colour.darker(colours.head(), colours.flat() ? 0.7 : 0.25));
        pen.disc(-0.09, across, 0.2, Colour.WHITE);
        if (dead) {
            pen.line(0.065, PUPIL, -0.18, across - 0.09, 0, across + 0.09);
            pen.line(0.065, PUPIL, -0.18, across + 0.09, 0, across - 0.09);
        } else {
            pen.disc(-0.02, 0.94 * across, 0.115, PUPIL);
            pen.disc(-0.05, 0.94 * across - 0.04, 0.035, Colour.WHITE);
        }
    }
}
