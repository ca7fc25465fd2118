package dev.snakekit.core.text;

/** Refuses a value with a message that names it. */
public final class Require {
    private Require() {}

    public static int between(String what, int value, int min, int max) {
        if (value < min || value > max) {
            String range = min == max ? Integer.toString(min) : "from " + min + " to " + max;
            throw new IllegalArgumentException(what + " must be " + range + ", not " + value);
        }
        return value;
    }
}
