package example;

import dev.snakekit.core.testkit.VariantProperties;
import dev.snakekit.core.variant.Variant;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

class FuelTest extends VariantProperties {
    @Override
    protected Arbitrary<Variant> variants() {
        return Arbitraries.of(new Fuel(), new Fuel(5));
    }
}
