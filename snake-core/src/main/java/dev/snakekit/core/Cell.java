package dev.snakekit.core;

/**
 * A place on a board. Immutable; cells compare in reading order.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(int x, int y) implements Comparable<Cell> {
    /** The adjacent cell, whatever is there. {@link Board#next} also follows edges and portals. */
    public Cell towards(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
