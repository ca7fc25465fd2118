package dev.snakekit.play.campaign;

import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * How far a player has come in a campaign. Levels are counted from 0.
 *
 * @param fastest for each level, the ticks of the quickest stored win
 */
public record Progress(List<Level> levels, List<OptionalLong> fastest) {
    public static final Progress NONE = new Progress(List.of(), List.of());

    public int stars(int level) {
        OptionalLong ticks = fastest.get(level);
        return ticks.isPresent() ? levels.get(level).briefing().starsFor(ticks.getAsLong()) : 0;
    }

    public int stars() {
        return all().map(this::stars).sum();
    }

    public int mostStars() {
        return levels.stream().mapToInt(level -> level.briefing().mostStars()).sum();
    }

    /** A win opens the next two levels, so that no single one can stop a player. */
    public boolean isOpen(int level) {
        return level == 0
                || IntStream.rangeClosed(Math.max(0, level - 2), level).anyMatch(each -> stars(each) > 0);
    }

    /** The level to offer: the one after the last win or, at the end, the first that has a star left. */
    public int suggested() {
        int next = all().filter(level -> stars(level) > 0).max().orElse(-1) + 1;
        return next < levels.size()
                ? next
                : all().filter(level ->
                                stars(level) < levels.get(level).briefing().mostStars())
                        .findFirst()
                        .orElse(0);
    }

    /** The level that has those rules. Of several alike, the one that the stage names. */
    public OptionalInt find(Rules rules, Stage stage) {
        return IntStream.concat(all().filter(level -> level + 1 == stage.number()), all())
                .filter(level -> Campaign.rules(levels.get(level)).equals(rules))
                .findFirst();
    }

    /** The first level of each chapter. */
    public List<Integer> chapters() {
        return all().filter(level ->
                        level == 0 || !levels.get(level).briefing().chapter().isEmpty())
                .boxed()
                .toList();
    }

    private IntStream all() {
        return IntStream.range(0, levels.size());
    }
}
