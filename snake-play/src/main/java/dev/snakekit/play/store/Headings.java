package dev.snakekit.play.store;

import dev.snakekit.core.Board;
import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.SpeedCurve;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.StringJoiner;

/** Says in a few words what sets a game's rules apart. */
final class Headings {
    private Headings() {}

    static String of(Rules rules) {
        for (Preset preset : Preset.values()) {
            if (preset.rules().equals(rules)) {
                return preset.name().toLowerCase(Locale.ROOT);
            }
        }
        Board board = rules.board();
        StringJoiner words = new StringJoiner(", ");
        words.add(rules.level().map(Level::name).orElse(board.width() + "x" + board.height()));
        addIf(words, rules.players() > 1, rules.players() + " snakes");
        addIf(words, board.wraps(), "wrap");
        words.add(speed(rules));
        addIf(words, rules.foodCount() > 1, rules.foodCount() + " foods");
        addIf(words, rules.pointsPerFood() != 1, rules.pointsPerFood() + " points");
        addIf(words, rules.solidTail(), "solid tail");
        addIf(words, rules.bonus().isEmpty(), "no bonus");
        return words.toString();
    }

    private static String speed(Rules rules) {
        if (!(rules.speed() instanceof SpeedCurve curve)) {
            return "custom speed";
        }
        Duration last = curve.interval(Integer.MAX_VALUE);
        return millis(curve.start()) + (last.equals(curve.start()) ? "" : "-" + millis(last)) + " ms";
    }

    private static String millis(Duration interval) {
        return BigDecimal.valueOf(interval.toNanos(), 6).stripTrailingZeros().toPlainString();
    }

    private static void addIf(StringJoiner words, boolean holds, String word) {
        if (holds) {
            words.add(word);
        }
    }
}
