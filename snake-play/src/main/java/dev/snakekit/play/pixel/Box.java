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
}
