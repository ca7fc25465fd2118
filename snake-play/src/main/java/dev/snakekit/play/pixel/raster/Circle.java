package dev.snakekit.play.pixel.raster;

/** Paints discs and rings. Where a row crosses them can be calculated, which is quicker than searching a shape. */
record Circle(double x, double y, double radius) {
    Rect bounds() {
        return Rect.around(x, y, radius + 1);
    }

    /** Shades from one colour at the top to the other. */
    void fill(Raster raster, int topColour, int bottomColour) {
        Rect bounds = bounds();
        Rect area = raster.clip().intersection(bounds);
        for (int row = area.top(); row < area.bottom() && !area.isEmpty(); row++) {
            int colour = Raster.shade(bounds, row, topColour, bottomColour);
            double solid = reach(radius - 0.5, row);
            paintRim(raster, area, row, solid, Double.MAX_VALUE, colour);
            raster.span(row, column(x - solid, area), column(x + solid, area), colour);
        }
    }

    /** Paints a band of this width just inside it. */
    void outline(Raster raster, double width, int colour) {
        Rect area = raster.clip().intersection(bounds());
        for (int row = area.top(); row < area.bottom() && !area.isEmpty(); row++) {
            paintRim(raster, area, row, reach(radius - width - 0.5, row), width, colour);
        }
    }

    /** Paints the pixels of a row that are further than {@code inner} to the left or the right of the centre. */
    private void paintRim(Raster raster, Rect area, int row, double inner, double width, int colour) {
        double outer = reach(radius + 0.5, row);
        paintRun(raster, row, column(x - outer, area), column(x - inner, area), width, colour);
        paintRun(raster, row, column(x + inner, area), column(x + outer, area), width, colour);
    }

    private void paintRun(Raster raster, int row, int from, int to, double width, int colour) {
        double down = row + 0.5 - y;
        for (int column = from; column < to; column++) {
            double depth = radius - Shape.length(column + 0.5 - x, down);
            raster.cover(column, row, colour, 0.5 + (depth < width - depth ? depth : width - depth));
        }
    }

    /** How far to each side of the centre a circle of that radius reaches in a row. */
    private double reach(double of, int row) {
        double down = row + 0.5 - y;
        return of > Math.abs(down) ? Math.sqrt(of * of - down * down) : 0;
    }

    /** The first column whose middle is to the right of a place, or the nearer side of the area. */
    private static int column(double place, Rect area) {
        return area.left() + Math.max(0, Math.min((int) (place + 0.5 - area.left()), area.width()));
    }
}
