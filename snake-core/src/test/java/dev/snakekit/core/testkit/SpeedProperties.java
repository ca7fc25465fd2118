package dev.snakekit.core.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.snakekit.core.Board;
import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.SpeedPolicy;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * What a speed policy owes its players, for any amount of food that a board can hold. jqwik makes an instance for each
 * property, on one thread.
 */
@AddLifecycleHook(Seeded.class)
public abstract class SpeedProperties {
    /** The policies to check, such as {@code Arbitraries.just(myPolicy)}. */
    @Provide
    protected abstract Arbitrary<SpeedPolicy> policies();

    /** The shortest interval allowed: a built-in policy's floor, or else a nanosecond. */
    protected Duration floor(SpeedPolicy policy) {
        return policy instanceof SpeedCurve curve ? curve.floor() : Duration.ofNanos(1);
    }

    @Provide
    protected Arbitrary<Integer> foodEaten() {
        return Arbitraries.oneOf(
                Arbitraries.integers().between(0, 100),
                Arbitraries.integers().between(0, Board.MAX_SIDE * Board.MAX_SIDE));
    }

    @Property
    public void itNeverPassesItsFloor(@ForAll("policies") SpeedPolicy policy, @ForAll("foodEaten") int eaten) {
        Duration interval = policy.interval(eaten);
        assertTrue(
                interval.compareTo(floor(policy)) >= 0,
                () -> "after " + eaten + " food it gave " + interval + ", but must give at least " + floor(policy));
    }

    /** Override this, with no annotation, if yours is meant to. */
    @Property
    public void itNeverSlowsDown(@ForAll("policies") SpeedPolicy policy, @ForAll("foodEaten") int eaten) {
        Duration interval = policy.interval(eaten);
        Duration next = policy.interval(eaten + 1);
        assertTrue(next.compareTo(interval) <= 0, () -> "food " + (eaten + 1) + " took " + interval + " to " + next);
    }

    @Property
    public void itDependsOnTheFoodAlone(@ForAll("policies") SpeedPolicy policy, @ForAll("foodEaten") int eaten) {
        Duration first = policy.interval(eaten);
        policy.interval(eaten + 1);
        assertEquals(first, policy.interval(eaten), () -> "asked again after " + eaten + " food");
    }
}
