package dev.snakekit.play.pixel.raster;

/** A rectangle of whole device pixels. The right and the bottom are one past its last column and row. */
public record Rect(int left, int top, int right, int bottom) {
    /** Every pixel that a square reaching this far from a point touches. */
    public static Rect around(double x, double y, double reach) {
        return covering(x - reach, y - reach, x + reach, y + reach);
    }

    public static Rect covering(double left, double top, double right, double bottom) {
        return new Rect((int) Math.floor(left), (int) Math.floor(top), (int) Math.ceil(right), (int) Math.ceil(bottom));
    }

    /** Rounded to whole pixels, so that its edges are sharp. */
    public static Rect at(double left, double top, double width, double height) {
        int x = (int) Math.round(left);
        int y = (int) Math.round(top);
        return new Rect(x, y, x + (int) Math.round(width), y + (int) Math.round(height));
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    /** The pixels in both, which may be none. */
    public Rect intersection(Rect other) {
        return new Rect(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    public boolean overlaps(Rect other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    public boolean contains(double x, double y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    public Rect union(Rect other) {
        return new Rect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public Rect grown(double margin) {
        int by = (int) Math.round(margin);
        return new Rect(left - by, top - by, right + by, bottom + by);
    }

    /** The same columns, between those rows. */
    public Rect rows(int from, int to) {
        return new Rect(left, from, right, to);
    }

    /** The same rows, between those columns. */
    public Rect columns(int from, int to) {
        return new Rect(from, top, to, bottom);
    }

    public Rect moved(int dx, int dy) {
        return new Rect(left + dx, top + dy, right + dx, bottom + dy);
    }

    public double centreX() {
        return (left + right) / 2.0;
    }

    public double centreY() {
        return (top + bottom) / 2.0;
    }
}
