package dev.snakekit.core.format;

/** A cell in a draft: its column and row, from 0 at the top left. */
public record Point(int x, int y) {
    boolean isBefore(Point other) {
        return y != other.y ? y < other.y : x < other.x;
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
