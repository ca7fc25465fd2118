package dev.snakekit.core;

/** One of the four ways a snake can move, clockwise from the top. */
public enum Direction {
    /** Towards smaller y. */
    UP(0, -1),
    /** Towards larger x. */
    RIGHT(1, 0),
    /** Towards larger y. */
    DOWN(0, 1),
    /** Towards smaller x. */
    LEFT(-1, 0);

    private static final Direction[] ALL = values();

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** The change in x of one step this way. */
    public int dx() {
        return dx;
    }

    /** The change in y of one step this way. */
    public int dy() {
        return dy;
    }

    /** The direction that turns back. */
    public Direction opposite() {
        return of(ordinal() ^ 2);
    }

    /** The direction a quarter turn anticlockwise. */
    public Direction left() {
        return of((ordinal() + 3) % 4);
    }

    /** The direction a quarter turn clockwise. */
    public Direction right() {
        return of((ordinal() + 1) % 4);
    }

    static Direction of(int ordinal) {
        return ALL[ordinal];
    }
}
