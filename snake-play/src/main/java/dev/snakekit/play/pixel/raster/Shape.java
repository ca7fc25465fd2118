package dev.snakekit.play.pixel.raster;

/** A shape, given by how far any point is from its outline: negative inside. It must never overstate a distance. */
@FunctionalInterface
public interface Shape {
    double distance(double x, double y);

    static double length(double x, double y) {
        // Math.hypot guards against an overflow that cannot happen here, and is many times slower.
        return Math.sqrt(x * x + y * y);
    }

    static Shape circle(double centreX, double centreY, double radius) {
        return (x, y) -> length(x - centreX, y - centreY) - radius;
    }

    static Shape rounded(Rect box, double radius) {
        return box(box.centreX(), box.centreY(), box.width(), box.height(), radius);
    }

    /** A rectangle with round corners. */
    static Shape box(double centreX, double centreY, double width, double height, double radius) {
        double corner = Math.min(radius, Math.min(width, height) / 2);
        double reachX = width / 2 - corner;
        double reachY = height / 2 - corner;
        return (x, y) -> {
            double outX = Math.abs(x - centreX) - reachX;
            double outY = Math.abs(y - centreY) - reachY;
            return (outX > 0 && outY > 0 ? length(outX, outY) : outX > outY ? outX : outY) - corner;
        };
    }

    /** The straight lines through points given as x, y, x, y and so on, with no thickness. */
    static Shape path(double... points) {
        return (x, y) -> {
            double nearest = Double.MAX_VALUE;
            for (int i = 2; i < points.length; i += 2) {
                nearest = Math.min(nearest, squaredToSide(x, y, points, i - 2, i));
            }
            return Math.sqrt(nearest);
        };
    }

    /** The area inside corners given as x, y, x, y and so on. */
    static Shape polygon(double... points) {
        return (x, y) -> {
            double nearest = Double.MAX_VALUE;
            boolean inside = false;
            for (int from = points.length - 2, to = 0; to < points.length; from = to, to += 2) {
                nearest = Math.min(nearest, squaredToSide(x, y, points, from, to));
                if ((points[from + 1] > y) != (points[to + 1] > y)) {
                    double share = (y - points[from + 1]) / (points[to + 1] - points[from + 1]);
                    inside ^= x < points[from] + share * (points[to] - points[from]);
                }
            }
            return inside ? -Math.sqrt(nearest) : Math.sqrt(nearest);
        };
    }

    /** A star around the origin with one point straight up. */
    static Shape star(int points, double outer, double inner) {
        double[] corners = new double[4 * points];
        for (int i = 0; i < 2 * points; i++) {
            double radius = i % 2 == 0 ? outer : inner;
            corners[2 * i] = radius * Math.sin(Math.PI * i / points);
            corners[2 * i + 1] = -radius * Math.cos(Math.PI * i / points);
        }
        return polygon(corners);
    }

    /** Part of a circle around the origin, with no thickness. Angles are in turns, clockwise from the top. */
    static Shape arc(double radius, double start, double sweep) {
        double middleX = Math.sin(2 * Math.PI * (start + sweep / 2));
        double middleY = -Math.cos(2 * Math.PI * (start + sweep / 2));
        double endAlong = Math.cos(Math.PI * sweep);
        double endAcross = Math.sin(Math.PI * sweep);
        return (x, y) -> {
            double along = x * middleX + y * middleY;
            double across = Math.abs(x * middleY - y * middleX);
            return along * endAcross >= across * endAlong
                    ? Math.abs(length(x, y) - radius)
                    : length(along - radius * endAlong, across - radius * endAcross);
        };
    }

    private static double squaredToSide(double x, double y, double[] points, int from, int to) {
        double sideX = points[to] - points[from];
        double sideY = points[to + 1] - points[from + 1];
        double offX = x - points[from];
        double offY = y - points[from + 1];
        double share = Ease.clamp((offX * sideX + offY * sideY) / (sideX * sideX + sideY * sideY));
        double awayX = offX - share * sideX;
        double awayY = offY - share * sideY;
        return awayX * awayX + awayY * awayY;
    }

    /** Thicker all round, which also rounds its corners. */
    default Shape grown(double margin) {
        return (x, y) -> distance(x, y) - margin;
    }

    /** A band of this width just inside the outline. */
    default Shape outline(double width) {
        return (x, y) -> Math.abs(distance(x, y) + width / 2) - width / 2;
    }

    default Shape plus(Shape other) {
        return (x, y) -> Math.min(distance(x, y), other.distance(x, y));
    }

    default Shape within(Shape other) {
        return (x, y) -> Math.max(distance(x, y), other.distance(x, y));
    }

    default Shape minus(Shape other) {
        return (x, y) -> Math.max(distance(x, y), -other.distance(x, y));
    }
}
