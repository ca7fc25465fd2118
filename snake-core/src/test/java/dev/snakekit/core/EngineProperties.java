package dev.snakekit.core;

import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.testkit.RuleProperties;
import net.jqwik.api.Arbitrary;

class EngineProperties extends RuleProperties {
    @Override
    protected Arbitrary<Rules> rules() {
        return Generators.withGrowthAndLimits(Generators.rules());
    }
}
