package dev.snakekit.play.text;

/** A rectangle of character cells. */
record Region(int left, int top, int width, int height) {
    /** The first column past it. */
    int right() {
        return left + width;
    }

    /** The first row below it. */
    int bottom() {
        return top + height;
    }

    boolean overlaps(Region other) {
        return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
    }

    boolean contains(Region other) {
        return other.left >= left && other.right() <= right() && other.top >= top && other.bottom() <= bottom();
    }

    boolean fitsIn(Region room) {
        return width <= room.width && height <= room.height;
    }

    Region centredIn(Region room) {
        return at(room.left + (room.width - width) / 2, room.top + (room.height - height) / 2);
    }

    Region at(int column, int row) {
        return new Region(column, row, width, height);
    }

    Region grown(int columns, int rows) {
        return new Region(left - columns, top - rows, width + 2 * columns, height + 2 * rows);
    }

    Region union(Region other) {
        int column = Math.min(left, other.left);
        int row = Math.min(top, other.top);
        return new Region(
                column, row, Math.max(right(), other.right()) - column, Math.max(bottom(), other.bottom()) - row);
    }
}
