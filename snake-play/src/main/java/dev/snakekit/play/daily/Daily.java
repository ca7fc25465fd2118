package dev.snakekit.play.daily;

import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import java.time.LocalDate;
import java.util.List;

/** The game of a date. Every release must give the same, so variants are named with their versions. */
public final class Daily {
    private static final List<String> SINGLES = List.of(
            "walls/1",
            "teleport/1",
            "poison/1",
            "keys/1",
            "boxes/1",
            "twin/1",
            "mirror/1",
            "runaway/1",
            "mines/1",
            "skin/1",
            "dark/1",
            "trail/1",
            "shrink/1");

    private static final List<String> PAIRS = List.of(
            "walls/1,teleport/1",
            "poison/1,runaway/1",
            "keys/1,dark/1",
            "twin/1,walls/1",
            "mines/1,teleport/1",
            "boxes/1,poison/1",
            "shrink/1,runaway/1",
            "mirror/1,poison/1",
            "skin/1,keys/1",
            "dark/1,teleport/1",
            "twin/1,mines/1",
            "trail/1,teleport/1",
            "keys/1,walls/1",
            "runaway/1,dark/1",
            "shrink/1,twin/1",
            "skin/1,poison/1",
            "mirror/1,keys/1");

    private Daily() {}

    /** The date as a number, such as 20270104. */
    public static long seed(LocalDate day) {
        return day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
    }

    /** The classic rules on that day's board, with one variant or, every other day, two. */
    public static Rules rules(LocalDate day) {
        long number = day.toEpochDay();
        List<String> sets = Math.floorMod(number, 2) == 0 ? SINGLES : PAIRS;
        Rules.Builder rules = Preset.CLASSIC.rules().toBuilder()
                .board(new DailyBoard(number).build())
                .start(new Cell(4, DailyBoard.START_ROW), Direction.RIGHT, 3);
        Providers.builtIn()
                .variants(sets.get(Math.floorMod(Math.floorDiv(number, 2), sets.size())))
                .forEach(rules::variant);
        return rules.build();
    }
}
