package dev.snakekit.core;

import java.time.Duration;
import java.util.Optional;

/**
 * How a game speeds up. It changes no move: only whoever paces the game asks for the interval. A policy must be a pure
 * function, and so safe to share between threads.
 */
@FunctionalInterface
public interface SpeedPolicy {
    /**
     * The time between ticks, which must be positive.
     *
     * @param foodEaten food eaten so far by all snakes; bonuses do not count
     */
    Duration interval(int foodEaten);

    /**
     * What files call this policy: a lower-case name and a version, such as {@code "waves/1"}. Games with a custom
     * policy are saved and scored only if it has one. Two with the same id must give the same intervals.
     */
    default Optional<String> id() {
        return Optional.empty();
    }

    /** That policy with an {@linkplain #id() id}. */
    static SpeedPolicy withId(String id, SpeedPolicy policy) {
        return new SpeedPolicy() {
            @Override
            public Duration interval(int foodEaten) {
                return policy.interval(foodEaten);
            }

            @Override
            public Optional<String> id() {
                return Optional.of(id);
            }

            @Override
            public String toString() {
                return id;
            }
        };
    }

    /** The same interval throughout. */
    static SpeedPolicy constant(Duration interval) {
        return new SpeedCurve(SpeedCurve.Shape.CONSTANT, interval, Duration.ZERO, interval);
    }

    /** Each food takes {@code step} off the interval, down to {@code floor}. */
    static SpeedPolicy linear(Duration start, Duration step, Duration floor) {
        return new SpeedCurve(SpeedCurve.Shape.LINEAR, start, step, floor);
    }

    /** The n-th food takes n times {@code step} off the interval, down to {@code floor}. */
    static SpeedPolicy accelerating(Duration start, Duration step, Duration floor) {
        return new SpeedCurve(SpeedCurve.Shape.ACCELERATING, start, step, floor);
    }
}
