package dev.snakekit.play.pixel;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import java.util.Optional;

/** Tells swipes from clicks, and makes whole notches of a fine wheel. Places are in the toolkit's own pixels. */
final class Pointer {
    private static final double SWIPE = 24;

    private boolean down;
    private double anchorX;
    private double anchorY;
    private Optional<Direction> swiped = Optional.empty();
    private double wheel;

    void press(double x, double y) {
        down = true;
        swiped = Optional.empty();
        anchorX = x;
        anchorY = y;
    }

    /** One drag can turn many corners, but gives each way once in a row. */
    Optional<Input> drag(double x, double y) {
        double right = x - anchorX;
        double below = y - anchorY;
        if (!down || Math.max(Math.abs(right), Math.abs(below)) < SWIPE) {
            return Optional.empty();
        }
        anchorX = x;
        anchorY = y;
        Direction way = Math.abs(right) > Math.abs(below)
                ? (right > 0 ? Direction.RIGHT : Direction.LEFT)
                : (below > 0 ? Direction.DOWN : Direction.UP);
        if (swiped.equals(Optional.of(way))) {
            return Optional.empty();
        }
        swiped = Optional.of(way);
        return Optional.of(new Input.Swipe(way));
    }

    /** Returns whether it was a click. */
    boolean release() {
        boolean click = down && swiped.isEmpty();
        down = false;
        return click;
    }

    Optional<Input> turn(double notches) {
        wheel += notches;
        int whole = (int) wheel;
        wheel -= whole;
        return whole == 0 ? Optional.empty() : Optional.of(new Input.Scroll(whole));
    }
}
