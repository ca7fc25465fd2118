package dev.snakekit.play.data;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.PlainText;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** What went wrong, said once for each topic. A reason comes before its place, which a status line may cut off. */
public final class Problems {
    private static final int LONGEST = 300;
    private static final int MOST_SKIPPED = 20;

    private final Set<String> topics = new HashSet<>();
    private final Queue<String> unsaid = new ArrayDeque<>();

    public synchronized void report(String topic, String message) {
        if (topics.add(topic)) {
            unsaid.add(PlainText.of(message, LONGEST));
        }
    }

    public void cannotSave(String reason, Object place) {
        report("write", "Cannot save: " + reason + " (" + place + ")");
    }

    public synchronized void skipped(Object file, FormatException fault) {
        String place = file + (fault.line() == 0 ? "" : ":" + fault.line() + ":" + fault.column());
        String what = fault.isNewerVersion() ? "Skipped a file " : "Skipped a damaged file: ";
        if (topics.size() < MOST_SKIPPED || topics.contains(file.toString())) {
            report(file.toString(), what + fault.reason() + " (" + place + ")");
        } else {
            report("more", "Skipped more files that cannot be read, such as " + place);
        }
    }

    public synchronized Optional<String> take() {
        return Optional.ofNullable(unsaid.poll());
    }
}
