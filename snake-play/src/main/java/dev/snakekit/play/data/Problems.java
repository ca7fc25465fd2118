package dev.snakekit.play.data;

import dev.snakekit.core.FormatException;
import dev.snakekit.play.words.Message;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** What went wrong, said once for each topic. A message may quote a file, so make it plain to show it. */
public final class Problems {
    private static final int MOST_SKIPPED = 20;

    private final Set<String> topics = new HashSet<>();
    private final Queue<Message> unsaid = new ArrayDeque<>();
    private final boolean namesEachFile;

    public Problems() {
        this(true);
    }

    /** Where the player cannot get at the files to mend them, the first that cannot be read stands for all. */
    public Problems(boolean namesEachFile) {
        this.namesEachFile = namesEachFile;
    }

    public void unreadable(String file, Message message) {
        report(namesEachFile ? file : "read", message);
    }

    public synchronized void report(String topic, Message message) {
        if (topics.add(topic)) {
            unsaid.add(message);
        }
    }

    public void cannotSave(String reason, Object place) {
        report("write", Message.of("problem.cannot-save", Message.reason(reason), place));
    }

    public void cannotRead(String reason, String place) {
        unreadable(place, Message.of("problem.cannot-read", Message.reason(reason), place));
    }

    public synchronized void skipped(Object file, FormatException fault) {
        String place = file + (fault.line() == 0 ? "" : ":" + fault.line() + ":" + fault.column());
        String what = fault.isNewerVersion() ? "problem.newer" : "problem.damaged";
        if (topics.size() < MOST_SKIPPED || topics.contains(file.toString())) {
            unreadable(file.toString(), Message.of(what, Message.reason(fault.reason()), place));
        } else {
            report("more", Message.of("problem.more", place));
        }
    }

    public synchronized Optional<Message> take() {
        return Optional.ofNullable(unsaid.poll());
    }
}
