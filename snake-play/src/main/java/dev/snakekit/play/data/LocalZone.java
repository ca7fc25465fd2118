package dev.snakekit.play.data;

import java.time.Instant;
import java.time.ZoneId;

/** This machine's time zone. The browser's build puts its own class in this one's place, and so needs no zone data. */
final class LocalZone {
    private LocalZone() {}

    /** How many seconds the local time is ahead of UTC, at that many milliseconds since 1970. */
    static int offsetAt(long millis) {
        return ZoneId.systemDefault()
                .getRules()
                .getOffset(Instant.ofEpochMilli(millis))
                .getTotalSeconds();
    }
}
