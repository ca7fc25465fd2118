package dev.snakekit.core;

import java.time.Duration;

/**
 * A built-in {@link SpeedPolicy}, as its factories return it: a value that can be compared and stored. Immutable.
 *
 * @param shape how the steps add up
 * @param start the first interval: positive, and an hour at most
 * @param step what food takes off: from zero to an hour
 * @param floor the shortest interval: positive, and no longer than {@code start}
 */
public record SpeedCurve(Shape shape, Duration start, Duration step, Duration floor) implements SpeedPolicy {
    private static final Duration LONGEST = Duration.ofHours(1);

    /** How the interval shrinks as food is eaten. */
    public enum Shape {
        /** Not at all. */
        CONSTANT,
        /** By one step for each food. */
        LINEAR,
        /** By n steps for the n-th food. */
        ACCELERATING
    }

    /** Checks the durations. */
    public SpeedCurve {
        require(!start.isNegative() && !start.isZero(), "interval must be positive", start);
        require(start.compareTo(LONGEST) <= 0, "interval must be an hour at most", start);
        require(!step.isNegative() && step.compareTo(LONGEST) <= 0, "speed step must be from zero to an hour", step);
        require(!floor.isNegative() && !floor.isZero(), "speed floor must be positive", floor);
        require(floor.compareTo(start) <= 0, "speed floor must not be longer than the start of " + text(start), floor);
    }

    @Override
    public Duration interval(int foodEaten) {
        long steps = switch (shape) {
            case CONSTANT -> 0;
            case LINEAR -> foodEaten;
            case ACCELERATING -> foodEaten * (foodEaten + 1L) / 2;
        };
        if (steps <= 0 || step.isZero()) {
            return start;
        }
        boolean floored = steps > (start.toNanos() - floor.toNanos()) / step.toNanos();
        return floored ? floor : start.minusNanos(steps * step.toNanos());
    }

    private static void require(boolean holds, String rule, Duration value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", not " + text(value));
        }
    }

    private static String text(Duration duration) {
        return duration.abs().compareTo(LONGEST) <= 0 && duration.toNanos() % 1_000_000 == 0
                ? duration.toMillis() + " ms"
                : duration.toString();
    }
}
