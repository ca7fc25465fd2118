package dev.snakekit.core;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.SpeedProperties;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

class BuiltInSpeedProperties extends SpeedProperties {
    @Override
    protected Arbitrary<SpeedPolicy> policies() {
        return Generators.speedPolicies();
    }

    @Example
    void constantStaysPut() {
        assertThat(millis(SpeedPolicy.constant(ofMillis(90)))).containsOnly(90L);
    }

    @Example
    void linearTakesOffAStepForEachFood() {
        assertThat(millis(SpeedPolicy.linear(ofMillis(100), ofMillis(8), ofMillis(50))))
                .containsExactly(100L, 92L, 84L, 76L, 68L, 60L, 52L, 50L, 50L, 50L);
    }

    @Example
    void acceleratingTakesOffMoreEachTime() {
        assertThat(millis(SpeedPolicy.accelerating(ofMillis(200), ofMillis(5), ofMillis(40))))
                .containsExactly(200L, 195L, 185L, 170L, 150L, 125L, 95L, 60L, 40L, 40L);
    }

    @Example
    void theLargestValuesDoNotOverflow() {
        assertThat(SpeedPolicy.accelerating(ofHours(1), ofHours(1), ofNanos(1)).interval(Integer.MAX_VALUE))
                .isEqualTo(ofNanos(1));
    }

    private static LongStream millis(SpeedPolicy policy) {
        return IntStream.range(0, 10).mapToLong(eaten -> policy.interval(eaten).toMillis());
    }
}
