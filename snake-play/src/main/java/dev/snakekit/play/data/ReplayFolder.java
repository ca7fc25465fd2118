package dev.snakekit.play.data;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.replay.Replay;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The replays in a storage, as they will be once this program's changes are written. Thread-safe. */
public final class ReplayFolder {
    private static final String EXTENSION = ".replay";

    /** A replay to write or, with none, a key to delete, once the key {@code after} is written. */
    private record Change(Optional<Replay> replay, Optional<String> after) {}

    /** Shared, as one program may close a store and open it again within a millisecond. */
    private static long latest;

    final Backend backend;

    private final Map<String, Change> unwritten = new ConcurrentHashMap<>();
    private final Random random = new Random();

    public ReplayFolder(Backend backend) {
        this.backend = backend;
    }

    /** The time in milliseconds, and later than the last call's, so that this program's games have an order. */
    static synchronized long now() {
        latest = Math.max(latest + 1, System.currentTimeMillis());
        return latest;
    }

    /** A key that begins so, goes on with the time, and that no other program will choose. */
    String newKey(String start) {
        return start + now() + "-" + Integer.toHexString(random.nextInt() | Integer.MIN_VALUE) + EXTENSION;
    }

    /** The keys of the replays and folders in that folder. The caller closes the stream. */
    Stream<String> keys(String folder) throws IOException {
        // Taken first: a change leaves this map only after it has been written.
        Set<String> changed = StorageTree.namesIn(folder, new HashMap<>(unwritten).keySet());
        Stream<String> stored = backend.storage().names(folder).filter(name -> !changed.contains(name));
        return Stream.concat(changed.stream(), stored).map(name -> folder + "/" + name);
    }

    /** Empty if there is no such replay, or it cannot be read, which is reported. */
    Optional<String> text(String key) {
        Change change = unwritten.get(key);
        if (change != null) {
            return change.replay().map(Replay::toText);
        }
        try {
            return key.endsWith(EXTENSION) ? backend.storage().read(key, Replay.MAX_TEXT) : Optional.empty();
        } catch (FormatException fault) {
            skipped(key, fault);
            return Optional.empty();
        }
    }

    /** Empty if that game has been changed or deleted since it was listed. */
    Optional<String> text(StoredGame game) {
        return text(game.key()).filter(text -> text.hashCode() == game.textHash());
    }

    /** Empty, and reported, if the text is no replay. */
    Optional<Replay> parse(String key, String text) {
        try {
            return Optional.of(Replay.read(key, text, backend.providers()));
        } catch (FormatException fault) {
            skipped(key, fault);
            return Optional.empty();
        }
    }

    void skipped(String key, FormatException fault) {
        backend.problems().skipped(backend.storage().locate(key), fault);
    }

    void put(String key, Replay replay) {
        change(key, new Change(Optional.of(replay), Optional.empty()));
    }

    /** Keeps the text for as long as the one that succeeds it, if any, cannot be written. */
    void remove(String key, Optional<String> successor) {
        change(key, new Change(Optional.empty(), successor));
    }

    boolean isWritten(String key) {
        return !unwritten.containsKey(key);
    }

    /** Whether a change is still to be written, or could not be. */
    public boolean hasUnwritten() {
        return !unwritten.isEmpty();
    }

    /** Tries the unwritten changes again, as a full disk may have been cleared since. */
    public void retry() {
        for (boolean waits : List.of(false, true)) {
            unwritten.forEach((key, change) -> {
                if (change.after().isPresent() == waits) {
                    backend.write(() -> write(key));
                }
            });
        }
    }

    private void change(String key, Change change) {
        unwritten.put(key, change);
        backend.write(() -> write(key));
    }

    /** Writes the key's latest change, so a slow disk skips the saves in between. */
    private void write(String key) throws IOException {
        Change change = unwritten.get(key);
        if (change == null || !change.after().map(this::isWritten).orElse(true)) {
            return;
        }
        if (change.replay().isPresent()) {
            backend.storage().write(key, change.replay().get().toText());
        } else {
            backend.storage().delete(key);
        }
        unwritten.remove(key, change);
    }
}
