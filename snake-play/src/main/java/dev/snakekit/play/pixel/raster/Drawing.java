package dev.snakekit.play.pixel.raster;

/** Something in a frame. Equal drawings paint the same pixels, which is how the renderer tells what has changed. */
public interface Drawing {
    /** Where it is. The renderer lets it paint nowhere else. */
    Rect bounds();

    void paint(Raster raster);

    /** A plain rectangle. */
    record Fill(Rect bounds, int colour) implements Drawing {
        @Override
        public void paint(Raster raster) {
            raster.fill(bounds, colour);
        }
    }

    /** A rectangle with round corners. */
    record RoundRect(Rect bounds, double radius, int colour) implements Drawing {
        @Override
        public void paint(Raster raster) {
            raster.fillConvex(bounds, Shape.rounded(bounds, radius), colour, colour);
        }
    }

    /** The outline of a rectangle with round corners. */
    record RoundOutline(Rect bounds, double radius, double width, int colour) implements Drawing {
        @Override
        public void paint(Raster raster) {
            raster.fill(bounds, Shape.rounded(bounds, radius).outline(width), colour);
        }
    }

    /** A disc. */
    record Dot(double x, double y, double radius, int colour) implements Drawing {
        @Override
        public Rect bounds() {
            return Rect.around(x, y, radius + 1);
        }

        @Override
        public void paint(Raster raster) {
            new Circle(x, y, radius).fill(raster, colour, colour);
        }
    }

    /** A circle's outline, from the top and clockwise for this share of a turn. */
    record Ring(double x, double y, double radius, double width, double sweep, int colour) implements Drawing {
        @Override
        public Rect bounds() {
            return Rect.around(x, y, radius + width + 1);
        }

        @Override
        public void paint(Raster raster) {
            if (sweep < 1) {
                Shape arc = Shape.arc(radius, 0, sweep);
                raster.fill(bounds(), (u, v) -> arc.distance(u - x, v - y) - width / 2, colour);
            } else {
                new Circle(x, y, radius + width / 2).outline(raster, width, colour);
            }
        }
    }

    /** An arrowhead that points right, turned clockwise by quarters. */
    record Chevron(double x, double y, double size, int quarters, int colour) implements Drawing {
        @Override
        public Rect bounds() {
            return Rect.around(x, y, size);
        }

        @Override
        public void paint(Raster raster) {
            new SpritePen(raster, x, y, size, quarters * Math.PI / 2)
                    .line(0.22, colour, -0.2, -0.42, 0.22, 0, -0.2, 0.42);
        }
    }
}
