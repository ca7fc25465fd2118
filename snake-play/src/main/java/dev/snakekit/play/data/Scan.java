package dev.snakekit.play.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Visits what is in one folder, a step each, without holding the list of it. */
abstract class Scan<T> extends Task<T> {
    private static final int COUNTED_IN_A_STEP = 32;

    /** How much of the current visit is done, from 0 to 1. */
    double partDone;

    private final ReplayFolder files;
    private final String folder;
    private Stream<String> stream = Stream.empty();
    private Iterator<String> keys = Collections.emptyIterator();
    private @Nullable String current;
    private boolean counted;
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
            if (!counted) {
                count();
                return null;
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
            files.backend.problems().cannotRead(String.valueOf(failure.getMessage()), place);
            return outcome();
        }
    }

    /** A first pass counts the keys, so that the second can tell its progress. */
    private void count() throws IOException {
        if (count == 0) {
            reopen();
        }
        for (int step = 0; step < COUNTED_IN_A_STEP && keys.hasNext(); step++) {
            keys.next();
            count++;
        }
        counted = !keys.hasNext();
        if (counted) {
            reopen();
        }
    }

    private void reopen() throws IOException {
        stream.close();
        stream = files.keys(folder);
        keys = stream.iterator();
    }

    @Override
    final void release() {
        stream.close();
    }
}
