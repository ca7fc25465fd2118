package dev.snakekit.play.view;

/** Turns a finger's drag into distances to scroll, and lets a flick coast on. Times are in nanoseconds. */
public final class FingerScroll {
    /** A finger that strays less than this is tapping. */
    private static final double SLOP = 8;

    /** In this time, coasting slows to about a third. */
    private static final double SLOWING = 3e8;

    /** A finger that has rested this long before it lifts has not flicked. */
    private static final long REST = 80_000_000;

    /** Twenty pixels a second. */
    private static final double SLOWEST = 2e-8;

    private double lastY;
    private long lastTime;
    private double speed;
    private boolean scrolling;
    private boolean coasting;

    /** The finger went down. One that catches a coasting list is not tapping. */
    public void press(double y, long now) {
        scrolling = coasting;
        stop();
        lastY = y;
        lastTime = now;
    }

    /** How far to scroll on; positive is towards the end. */
    public double drag(double y, long now) {
        double distance = lastY - y;
        scrolling |= Math.abs(distance) >= SLOP;
        if (!scrolling || distance == 0) {
            return 0;
        }
        // Averaged, as events come unevenly.
        speed = (speed + distance / Math.max(now - lastTime, 4_000_000)) / 2;
        lastY = y;
        lastTime = now;
        return distance;
    }

    /** Whether the latest press has become a scroll. */
    public boolean isScrolling() {
        return scrolling;
    }

    public void release(long now) {
        coasting = now - lastTime < REST && Math.abs(speed) > SLOWEST;
        lastTime = now;
    }

    public boolean isCoasting() {
        return coasting;
    }

    /** How far it has coasted since it was last asked. */
    public double coast(long now) {
        double left = speed * Math.exp((lastTime - now) / SLOWING);
        double distance = (speed - left) * SLOWING;
        speed = left;
        lastTime = now;
        coasting = Math.abs(speed) > SLOWEST;
        return distance;
    }

    public void stop() {
        coasting = false;
        speed = 0;
    }
}
