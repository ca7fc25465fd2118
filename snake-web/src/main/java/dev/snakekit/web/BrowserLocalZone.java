package dev.snakekit.web;

import org.teavm.jso.core.JSDate;

/** Takes the place of play's {@code LocalZone}: TeaVM's own zone is GMT, and brings the data of all others. */
final class BrowserLocalZone {
    private BrowserLocalZone() {}

    static int offsetAt(long millis) {
        return -60 * new JSDate((double) millis).getTimezoneOffset();
    }
}
