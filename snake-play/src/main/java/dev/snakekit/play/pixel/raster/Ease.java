package dev.snakekit.play.pixel.raster;

/** Curves from 0 to 1. Each is flat outside that range. */
public final class Ease {
    private Ease() {}

    public static double clamp(double value) {
        return value <= 0 ? 0 : value >= 1 ? 1 : value;
    }

    /** Starts fast and settles. */
    public static double out(double value) {
        double rest = 1 - clamp(value);
        return 1 - rest * rest;
    }

    /** Starts and ends gently. */
    public static double inOut(double value) {
        double share = clamp(value);
        return share * share * (3 - 2 * share);
    }
}
