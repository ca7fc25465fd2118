package dev.snakekit.core.text;

import java.time.Duration;

/** Times as decimal milliseconds, exact to the nanosecond. {@code BigDecimal} would weigh on the browser's page. */
public final class Millis {
    private static final long NANOS = 1_000_000;
    private static final int PLACES = 6;

    private Millis() {}

    /** With no more decimals than it needs. The time must not be negative. */
    public static String write(Duration time) {
        long nanos = time.toNanos();
        String decimals = Long.toString(NANOS + nanos % NANOS).substring(1);
        return nanos / NANOS + (nanos % NANOS == 0 ? "" : "." + decimals.replaceAll("0+$", ""));
    }

    /** The nanoseconds in a number that has at most twelve digits before its point and six after. */
    public static long toNanos(String number) {
        int point = number.indexOf('.');
        int decimals = point < 0 ? 0 : number.length() - point - 1;
        return Long.parseLong(number.replace(".", "") + "0".repeat(PLACES - decimals));
    }
}
