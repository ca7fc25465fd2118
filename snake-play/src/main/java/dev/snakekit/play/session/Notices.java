package dev.snakekit.play.session;

import dev.snakekit.core.text.PlainText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** Sentences for the player, each shown for a few seconds in turn. */
public final class Notices {
    private static final long SHOWN_FOR = TimeUnit.SECONDS.toNanos(7);
    private static final int LONGEST = 300;

    private final Deque<String> waiting = new ArrayDeque<>();
    private long shown;

    /** The text may quote a file, so what could steer a terminal is taken out. */
    public void add(String text) {
        String plain = PlainText.of(text, LONGEST);
        if (!waiting.contains(plain)) {
            waiting.addLast(plain);
        }
    }

    public String current() {
        return waiting.isEmpty() ? "" : waiting.getFirst();
    }

    public void advance(long nanos) {
        shown = waiting.isEmpty() ? 0 : shown + nanos;
        if (shown >= SHOWN_FOR) {
            waiting.removeFirst();
            shown = 0;
        }
    }

    public long wakeIn() {
        return waiting.isEmpty() ? Long.MAX_VALUE : SHOWN_FOR - shown;
    }
}
