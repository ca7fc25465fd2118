package dev.snakekit.core.replay;

import dev.snakekit.core.SpeedCurve;
import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Millis;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Speed policies as a replay stores them, with durations in milliseconds. */
final class Speeds {
    /** The most intervals kept of a custom policy. */
    static final int MAX_INTERVALS = 100_000;

    private static final Duration LONGEST = Duration.ofDays(1);
    private static final Pattern MILLISECONDS = Pattern.compile("\\+?(\\d{1,12}(\\.\\d{0,6})?|\\.\\d{1,6})");

    /** What a custom policy gave, by food eaten. The last interval holds from there on. */
    record Recorded(List<Duration> intervals) implements SpeedPolicy {
        @Override
        public Duration interval(int foodEaten) {
            return intervals.get(Math.min(foodEaten, intervals.size() - 1));
        }
    }

    private Speeds() {}

    /** What {@code policy} gives for up to that much food, as far as a game could be paced by it. */
    static List<Duration> intervals(SpeedPolicy policy, int foodEaten) {
        List<Duration> intervals = new ArrayList<>();
        for (int food = 0; food <= foodEaten && food < MAX_INTERVALS; food++) {
            Duration interval = policy.interval(food);
            if (interval.isNegative() || interval.isZero()) {
                break;
            }
            intervals.add(interval.compareTo(LONGEST) > 0 ? LONGEST : interval);
        }
        int end = intervals.size();
        while (end > 1 && intervals.get(end - 1).equals(intervals.get(end - 2))) {
            end--;
        }
        return intervals.subList(0, end);
    }

    static String write(SpeedCurve curve) {
        String shape = Fields.name(curve.shape()) + " " + Millis.write(curve.start());
        return curve.equals(SpeedPolicy.constant(curve.start()))
                ? shape
                : shape + " " + Millis.write(curve.step()) + " " + Millis.write(curve.floor());
    }

    static SpeedCurve readCurve(Fields fields) {
        SpeedCurve.Shape shape = fields.constant(SpeedCurve.Shape.values());
        Duration start = readDuration(fields);
        return shape == SpeedCurve.Shape.CONSTANT && !fields.hasNext()
                ? new SpeedCurve(shape, start, Duration.ZERO, start)
                : new SpeedCurve(shape, start, readDuration(fields), readDuration(fields));
    }

    static Duration readDuration(Fields fields) {
        String word = fields.word();
        long nanos = MILLISECONDS.matcher(word).matches() ? Millis.toNanos(word) : -1;
        if (nanos < 0 || nanos > LONGEST.toNanos()) {
            throw fields.expected("a time in milliseconds, up to a day");
        }
        return Duration.ofNanos(nanos);
    }
}
