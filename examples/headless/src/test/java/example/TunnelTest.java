package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.RuleProperties;
import dev.snakekit.core.testkit.Scenario;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TunnelTest extends RuleProperties {
    @Override
    protected Arbitrary<Rules> rules() {
        Level level = Level.read("tunnel.level", """
                edges: wrap
                map:
                ########
                ..>...1.
                1..##...
                """);
        return Arbitraries.just(Rules.builder().level(level).pointsPerFood(5).build());
    }

    @Property
    void eachFoodScoresFive(@ForAll("scenarios") Scenario scenario) {
        scenario.play((before, moves, after) ->
                assertEquals(5 * after.foodEaten(), after.snake().score()));
    }
}
