package dev.snakekit.play.campaign;

import dev.snakekit.core.Level;
import dev.snakekit.core.Preset;
import dev.snakekit.core.Rules;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.words.Message;
import java.util.List;
import java.util.function.Supplier;

/**
 * Levels that are played in order.
 *
 * @param levels may read files, so it is asked in a task
 */
public record Campaign(Message name, Supplier<List<Level>> levels) {
    public static final Campaign BUILT_IN = new Campaign(Message.of("campaign.built-in"), () -> BuiltInLevels.ALL);

    /** Every try at a level has this seed, so that the level can be learnt and its stars can be proved. */
    public static final long SEED = 1;

    private static final int USUAL_GOAL = 10;

    /** Throws {@link IllegalArgumentException} if a level cannot be played. */
    public static Campaign of(String name, List<Level> levels) {
        List<Level> copy = List.copyOf(levels);
        copy.forEach(Campaign::rules);
        return new Campaign(Message.literal(PlainText.of(name, 60)), () -> copy);
    }

    /** How a campaign plays that level: alone, at classic speed, and with no bonus, which would shorten the way. */
    public static Rules rules(Level level) {
        return Rules.builder()
                .speed(Preset.CLASSIC.rules().speed())
                .goal(USUAL_GOAL)
                .level(level)
                .build();
    }
}
