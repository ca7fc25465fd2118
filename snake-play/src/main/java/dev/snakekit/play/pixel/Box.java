package dev.snakekit.play.pixel;

import dev.snakekit.play.pixel.raster.Rect;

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
        return of(toRect().intersection(other.toRect()));
    }

    /** The renderer works in {@link Rect}, which is not exported. */
    static Box of(Rect rect) {
        return new Box(rect.left(), rect.top(), rect.right(), rect.bottom());
    }

    Rect toRect() {
        return new Rect(left, top, right, bottom);
    }
}
