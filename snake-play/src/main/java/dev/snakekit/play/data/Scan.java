package dev.snakekit.play.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Visits what is in one folder, a step each, without holding the list of it. */
abstract class Scan<T> extends Task<T> {
    /** How much of the current visit is done, from 0 to 1. */
    double partDone;

    private final ReplayFolder files;
    private final String folder;
    private Stream<String> stream = Stream.empty();
    private @Nullable Iterator<String> keys;
    private @Nullable String current;
    private long count;
    private long visited;

    Scan(ReplayFolder files, String folder) {
        super(files.backend.worker());
        this.files = files;
        this.folder = folder;
    }

    /** Returns false to be called with the same key again. */
    abstract boolean visit(String key) throws IOException;

    abstract T outcome();

    @Override
    final @Nullable T step() {
        try {
            if (keys == null) {
                try (Stream<String> all = files.keys(folder)) {
                    count = all.count();
                }
                stream = files.keys(folder);
                keys = stream.iterator();
            }
            if (current == null && !keys.hasNext()) {
                return outcome();
            }
            current = current == null ? keys.next() : current;
            if (visit(current)) {
                current = null;
                partDone = 0;
                visited++;
            }
            progress = Math.min(1, (visited + partDone) / Math.max(1, count));
            return null;
        } catch (IOException | UncheckedIOException failure) {
            String place = files.backend.storage().locate(folder);
            files.backend.problems().report(place, "Cannot read: " + failure.getMessage() + " (" + place + ")");
            return outcome();
        }
    }

    @Override
    final void release() {
        stream.close();
    }
}
