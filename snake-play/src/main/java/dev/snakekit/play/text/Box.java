package dev.snakekit.play.text;

/** A rectangle of character cells. */
record Box(int left, int top, int width, int height) {
    /** The first column past it. */
    int right() {
        return left + width;
    }

    /** The first row below it. */
    int bottom() {
        return top + height;
    }

    boolean overlaps(Box other) {
        return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
    }

    boolean contains(Box other) {
        return other.left >= left && other.right() <= right() && other.top >= top && other.bottom() <= bottom();
    }

    boolean fitsIn(Box room) {
        return width <= room.width && height <= room.height;
    }

    Box centredIn(Box room) {
        return at(room.left + (room.width - width) / 2, room.top + (room.height - height) / 2);
    }

    Box at(int column, int row) {
        return new Box(column, row, width, height);
    }

    Box grown(int columns, int rows) {
        return new Box(left - columns, top - rows, width + 2 * columns, height + 2 * rows);
    }
}
