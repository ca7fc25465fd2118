package example;

import dev.snakekit.core.SpeedPolicy;
import dev.snakekit.core.testkit.SpeedProperties;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

class HalvingSpeedTest extends SpeedProperties {
    @Override
    protected Arbitrary<SpeedPolicy> policies() {
        return Arbitraries.just(eaten -> Duration.ofMillis(200 >> Math.min(eaten / 10, 2)));
    }
}
