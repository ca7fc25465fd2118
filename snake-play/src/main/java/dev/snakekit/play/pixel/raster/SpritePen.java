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
        raster.fill(around(0, 0, reach), placed(shape), topColour, bottomColour);
    }

    /** The same for a shape without hollows, which is quicker. */
    public void fillConvex(Shape shape, double reach, int topColour, int bottomColour) {
        raster.fillConvex(around(0, 0, reach), placed(shape), topColour, bottomColour);
    }

    private Shape placed(Shape shape) {
        double along = cos / unit;
        double across = sin / unit;
        return (x, y) -> {
            double right = x - originX;
            double down = y - originY;
            return unit * shape.distance(right * along + down * across, down * along - right * across);
        };
    }

    /** The pixels within this reach of a point. */
    private Rect around(double x, double y, double reach) {
        return Rect.around(
                originX + unit * (x * cos - y * sin), originY + unit * (x * sin + y * cos), reach * unit + 1);
    }

    public void disc(double x, double y, double radius, int colour) {
        disc(x, y, radius, colour, colour);
    }

    public void disc(double x, double y, double radius, int topColour, int bottomColour) {
        double centreX = originX + unit * (x * cos - y * sin);
        double centreY = originY + unit * (x * sin + y * cos);
        new Circle(centreX, centreY, radius * unit).fill(raster, topColour, bottomColour);
    }

    /** Strokes straight lines, with round ends, through points given as x, y, x, y and so on. */
    public void line(double width, int colour, double... points) {
        Rect bounds = around(points[0], points[1], width / 2);
        for (int i = 2; i < points.length; i += 2) {
            bounds = bounds.union(around(points[i], points[i + 1], width / 2));
        }
        raster.fill(bounds, placed(Shape.path(points).grown(width / 2)), colour);
    }
}
