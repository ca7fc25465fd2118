package example;

import dev.snakekit.core.Rules;
import dev.snakekit.core.testkit.Generators;
import dev.snakekit.core.variant.Variants;
import net.jqwik.api.Arbitrary;

class GreedyUnderVariantsTest extends GreedyTest {
    @Override
    protected Arbitrary<Rules> rules() {
        return Generators.withVariants(Generators.rules(), Variants.keys(), Variants.twin());
    }
}
