package dev.snakekit.play.settings;

import static java.time.Duration.ofMillis;

import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.text.Names;
import java.time.Duration;
import java.util.List;

/**
 * How fast a game starts; slower speeds compare first.
 *
 * @param millis the first interval between ticks
 */
public record Speed(int millis) implements Comparable<Speed> {
    private static final List<String> NAMES = List.of("easy", "normal", "hard", "insane");
    static final List<Speed> NAMED = List.of(new Speed(220), new Speed(150), new Speed(100), new Speed(60));

    static Speed parse(String text) {
        return text.matches("[-+0-9].*")
                ? new Speed(Option.number("speed in milliseconds", text.replaceFirst("(?i) *ms$", ""), 1, 5000))
                : NAMED.get(Names.find("speed", text, NAMES));
    }

    /** {@code curve} scaled to start at this speed. */
    SpeedPolicy along(SpeedCurve curve) {
        return new SpeedCurve(curve.shape(), ofMillis(millis), scale(curve.step(), curve), scale(curve.floor(), curve));
    }

    private Duration scale(Duration part, SpeedCurve curve) {
        return ofMillis(Math.max(
                1, Math.round((double) part.toMillis() * millis / curve.start().toMillis())));
    }

    @Override
    public int compareTo(Speed other) {
        return Integer.compare(other.millis, millis);
    }

    @Override
    public String toString() {
        return NAMED.contains(this) ? NAMES.get(NAMED.indexOf(this)) : millis + " ms";
    }
}
