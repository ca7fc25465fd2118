package dev.snakekit.play.pixel.raster;

/** Draws small art in its own coordinates: around an origin, in a unit such as a cell, and turned by an angle. */
public final class SpritePen {
    private final Raster raster;
    private final double originX;
    private final double originY;
    private final double unit;
    private final double cos;
    private final double sin;

    public SpritePen(Raster raster, double originX, double originY, double unit) {
        this(raster, originX, originY, unit, 0);
    }

    /** The angle is in radians, clockwise. */
    public SpritePen(Raster raster, double originX, double originY, double unit, double angle) {
        this.raster = raster;
        this.originX = originX;
        this.originY = originY;
        this.unit = unit;
        this.cos = Math.cos(angle);
        this.sin = Math.sin(angle);
    }

    /** Fills a shape that reaches no further than this from the origin. */
    public void fill(Shape shape, double reach, int colour) {
        fill(shape, reach, colour, colour);
    }

    /** Shades from the top of the screen to the bottom, however the pen is turned. */
    public void fill(Shape shape, double reach, int topColour, int bottomColour) {
        double along = cos / unit;
        double across = sin / unit;
        Shape placed = (x, y) -> {
            double right = x - originX;
            double down = y - originY;
            return unit * shape.distance(right * along + down * across, down * along - right * across);
        };
        raster.fill(Rect.around(originX, originY, reach * unit + 1), placed, topColour, bottomColour);
    }

    public void disc(double x, double y, double radius, int colour) {
        disc(x, y, radius, colour, colour);
    }

    public void disc(double x, double y, double radius, int topColour, int bottomColour) {
        double centreX = originX + unit * (x * cos - y * sin);
        double centreY = originY + unit * (x * sin + y * cos);
        Shape disc = Shape.circle(centreX, centreY, radius * unit);
        raster.fill(Rect.around(centreX, centreY, radius * unit + 1), disc, topColour, bottomColour);
    }

    /** Strokes straight lines, with round ends, through points given as x, y, x, y and so on. */
    public void line(double width, int colour, double... points) {
        double reach = 0;
        for (int i = 0; i < points.length; i += 2) {
            reach = Math.max(reach, Shape.length(points[i], points[i + 1]));
        }
        fill(Shape.path(points).grown(width / 2), reach + width, colour);
    }
}
