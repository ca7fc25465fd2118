package dev.snakekit.core;

import dev.snakekit.core.testkit.RuleProperties;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.PropertyDefaults;

/** The presets and the mazes, and a crowded board large enough for the index of free cells to have several blocks. */
@PropertyDefaults(tries = 8)
class ShippedRulesProperties extends RuleProperties {
    @Override
    protected Arbitrary<Rules> rules() {
        Rules crowded =
                Rules.builder().board(Board.wrapping(2, 520)).foodCount(1000).build();
        return Arbitraries.oneOf(
                Arbitraries.of(Preset.class).map(Preset::rules),
                Arbitraries.of(Level.builtIn())
                        .map(maze ->
                                Preset.MAZES.rules().toBuilder().level(maze).build()),
                Arbitraries.just(crowded));
    }
}
