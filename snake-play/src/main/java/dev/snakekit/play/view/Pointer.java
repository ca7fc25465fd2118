package dev.snakekit.play.view;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import java.util.Optional;

/** Tells swipes from clicks, and adds a wheel's small turns up to whole notches. */
public final class Pointer {
    private final double swipe;
    private boolean down;
    private double anchorX;
    private double anchorY;
    private Optional<Direction> swiped = Optional.empty();
    private double wheel;

    /** A drag steers once it has gone this far. */
    public Pointer(double swipe) {
        this.swipe = swipe;
    }

    /** Whether the button is down. */
    public boolean isDown() {
        return down;
    }

    /** The button went down. */
    public void press(double x, double y) {
        down = true;
        swiped = Optional.empty();
        anchorX = x;
        anchorY = y;
    }

    /** A drag gives a swipe each time that it changes direction. */
    public Optional<Input> drag(double x, double y) {
        double right = x - anchorX;
        double below = y - anchorY;
        if (!down || Math.max(Math.abs(right), Math.abs(below)) < swipe) {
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
    public boolean release() {
        boolean click = down && swiped.isEmpty();
        down = false;
        return click;
    }

    /** The wheel turned; fractions add up. */
    public Optional<Input> turn(double notches) {
        wheel += notches;
        int whole = (int) wheel;
        wheel -= whole;
        return whole == 0 ? Optional.empty() : Optional.of(new Input.Scroll(whole));
    }
}
