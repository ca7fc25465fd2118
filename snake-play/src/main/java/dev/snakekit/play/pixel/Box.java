package dev.snakekit.play.pixel;

/**
 * A rectangle of whole device pixels. Immutable.
 *
 * @param left its first column
 * @param top its first row
 * @param right one past its last column
 * @param bottom one past its last row
 */
public record Box(int left, int top, int right, int bottom) {
    /** Every pixel that a square reaching this far from a point touches. */
    static Box around(double x, double y, double reach) {
        return covering(x - reach, y - reach, x + reach, y + reach);
    }

    static Box covering(double left, double top, double right, double bottom) {
        return new Box((int) Math.floor(left), (int) Math.floor(top), (int) Math.ceil(right), (int) Math.ceil(bottom));
    }

    /** The nearest box, so that its edges are sharp. */
    static Box at(double left, double top, double width, double height) {
        int x = (int) Math.round(left);
        int y = (int) Math.round(top);
        return new Box(x, y, x + (int) Math.round(width), y + (int) Math.round(height));
    }

    /** The number of columns. */
    public int width() {
        return right - left;
    }

    /** The number of rows. */
    public int height() {
        return bottom - top;
    }

    /** Whether it holds no pixel. */
    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    /** The pixels in both, which may be none. */
    public Box intersection(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    boolean overlaps(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    boolean contains(double x, double y) {
        return x >= left && x < right && y >= top && y < bottom;
    }

    Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    Box grown(double margin) {
        int by = (int) Math.round(margin);
        return new Box(left - by, top - by, right + by, bottom + by);
    }

    Box moved(int dx, int dy) {
        return new Box(left + dx, top + dy, right + dx, bottom + dy);
    }

    double centreX() {
        return (left + right) / 2.0;
    }

    double centreY() {
        return (top + bottom) / 2.0;
    }
}
