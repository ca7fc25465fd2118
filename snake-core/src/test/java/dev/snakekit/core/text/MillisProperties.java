package dev.snakekit.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MillisProperties {
    @Property(seed = "1")
    void agreesWithBigDecimal(@ForAll @IntRange(min = 0) int digits, @ForAll @IntRange(min = 0, max = 6) int places) {
        BigDecimal millis = BigDecimal.valueOf(digits, places);
        long nanos = millis.movePointRight(6).longValueExact();
        assertThat(Millis.toNanos(millis.toPlainString())).isEqualTo(nanos);
        assertThat(Millis.write(Duration.ofNanos(nanos)))
                .isEqualTo(millis.stripTrailingZeros().toPlainString());
    }
}
