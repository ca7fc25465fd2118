package dev.snakekit.play.view;

import dev.snakekit.core.Direction;

/** How a board lies on the screen. */
public enum Orientation {
    /** As it is written. */
    UPRIGHT,
    /** A quarter turn clockwise: its top row is the screen's right column. */
    TURNED;

    /** The way on the screen that a way on the board goes. */
    public Direction onScreen(Direction way) {
        return Direction.values()[(way.ordinal() + ordinal()) % 4];
    }

    /** The way on the board that a way on the screen goes. */
    public Direction onBoard(Direction way) {
        return Direction.values()[(way.ordinal() + 4 - ordinal()) % 4];
    }
}
