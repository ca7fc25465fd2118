package dev.snakekit.play.session;

import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.words.Message;
import dev.snakekit.play.words.Texts;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Sentences for the player, each shown for a few seconds in turn. */
public final class Notices {
    private static final long SHOWN_FOR = TimeUnit.SECONDS.toNanos(7);
    private static final long ANSWER_SHOWN_FOR = TimeUnit.SECONDS.toNanos(4);
    private static final int LONGEST = 300;

    private final Deque<Message> waiting = new ArrayDeque<>();
    private @Nullable Message answer;
    private long shown;

    public void add(Message notice) {
        if (!waiting.contains(notice)) {
            waiting.addLast(notice);
        }
    }

    /** Shows what came of a key at once, in place of any earlier answer. The other notices wait. */
    public void answer(Message notice) {
        waiting.removeIf(earlier -> earlier.equals(answer));
        waiting.addFirst(notice);
        answer = notice;
        shown = SHOWN_FOR - ANSWER_SHOWN_FOR;
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** The text may quote a file, so what could steer a terminal is taken out. */
    public String current(Texts texts) {
        return waiting.isEmpty() ? "" : PlainText.of(texts.get(waiting.getFirst()), LONGEST);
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
