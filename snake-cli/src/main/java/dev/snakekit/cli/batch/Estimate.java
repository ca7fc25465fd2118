package dev.snakekit.cli.batch;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A measured figure with its standard error, which is null if it cannot be told. JSON shows it as it is. */
public record Estimate(BigDecimal mean, @Nullable BigDecimal standardError) {
    /** To three decimals. An error that is not a number cannot be told. */
    public static Estimate of(double mean, double standardError) {
        return new Estimate(round(mean), Double.isNaN(standardError) ? null : round(standardError));
    }

    private static BigDecimal round(double value) {
        return BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP);
    }

    /** Such as "12.3 (0.4)". */
    public String text(int decimals) {
        return mean.setScale(decimals, RoundingMode.HALF_UP)
                + (standardError == null ? "" : " (" + standardError.setScale(decimals, RoundingMode.HALF_UP) + ")");
    }
}
