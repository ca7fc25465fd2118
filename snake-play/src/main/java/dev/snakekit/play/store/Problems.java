package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** What went wrong, said once for each topic. Thread-safe. */
final class Problems {
    private static final int LONGEST = 300;

    private final Set<String> topics = new HashSet<>();
    private final Queue<String> unsaid = new ArrayDeque<>();

    synchronized void report(String topic, String message) {
        if (topics.add(topic)) {
            unsaid.add(PlainText.of(message, LONGEST));
        }
    }

    /** The reason comes first, as a status line may cut the rest off. */
    void skipped(Path file, FormatException fault) {
        String place = file + (fault.line() == 0 ? "" : ":" + fault.line() + ":" + fault.column());
        String what = fault.isNewerVersion() ? "Skipped a file " : "Skipped a damaged file: ";
        report(file.toString(), what + fault.reason() + " (" + place + ")");
    }

    synchronized Optional<String> take() {
        return Optional.ofNullable(unsaid.poll());
    }
}
