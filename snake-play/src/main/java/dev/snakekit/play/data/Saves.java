package dev.snakekit.play.data;

import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The saved games: an unfinished replay each, which one program at a time plays. No call waits for the storage. */
public final class Saves {
    private static final String FOLDER = "saves";

    /** The time of play is a note in the text, which a copy keeps. It is found without parsing the whole. */
    private static final Pattern PLAYED_NOTE = Pattern.compile("\nnote: played = ([0-9]{1,15})\\s");

    /** A save without that note still has the time at which it began in its name. */
    private static final Pattern TIME_IN_NAME = Pattern.compile("/([0-9]{13})-");

    private static final long DAY_MILLIS = 86_400_000;

    /** Taken from the rank of a save whose time cannot be trusted, to put it after all others. */
    private static final long DOUBTFUL = 1L << 55;

    /** A save, played up to where it stands. */
    public record Loaded(StoredGame save, Recorder recorder) {}

    private final ReplayFolder files;
    private final Backend backend;
    private final StorageTree storage;
    private final Set<String> playing = Collections.newSetFromMap(new ConcurrentHashMap<>());

    public Saves(ReplayFolder files) {
        this.files = files;
        this.backend = files.backend;
        this.storage = backend.storage();
    }

    /** The wanted saves that nobody is playing, the one played last first: at most so many of those after that one. */
    public Task<List<StoredGame>> list(Predicate<Replay> wanted, Optional<StoredGame> after, int most) {
        NavigableSet<StoredGame> first = new TreeSet<>();
        return new Scan<>(files, FOLDER) {
            @Override
            boolean visit(String key) {
                String text = playing.contains(key) ? null : files.text(key).orElse(null);
                if (text == null) {
                    return true;
                }
                Optional<Long> played = find(PLAYED_NOTE, text).or(() -> find(TIME_IN_NAME, key));
                long millis = played.orElseGet(() -> storage.changedAt(key));
                boolean trusted = played.isPresent() && millis < System.currentTimeMillis() + DAY_MILLIS;
                long rank = trusted ? millis : millis - DOUBTFUL;
                if (StoredGame.wouldEnter(first, most, rank, millis, key)
                        && (after.isEmpty() || after.get().compareTo(rank, millis, key) < 0)) {
                    parse(key, text)
                            .filter(save -> wanted.test(save) && storage.isFree(key))
                            .ifPresent(save ->
                                    StoredGame.of(key, rank, millis, text, save).enter(first, most));
                }
                return true;
            }

            @Override
            List<StoredGame> outcome() {
                return List.copyOf(first);
            }
        };
    }

    private static Optional<Long> find(Pattern number, String text) {
        Matcher matcher = number.matcher(text);
        return matcher.find() ? Optional.of(Long.parseLong(matcher.group(1))) : Optional.empty();
    }

    private Optional<Replay> parse(String key, String text) {
        return files.parse(key, text).filter(replay -> !replay.isFinished()).map(replay -> {
            Map<String, String> notes = new HashMap<>(replay.notes());
            notes.remove("played");
            return replay.withNotes(notes);
        });
    }

    /** Loads the wanted save that was played last, passing over any whose moves do not give its result. */
    public Task<List<Loaded>> loadLatest(Predicate<Replay> wanted) {
        return new Task<>(backend.worker()) {
            private Task<List<StoredGame>> search = list(wanted, Optional.empty(), 1);
            private @Nullable Task<List<Loaded>> loading;
            private Optional<StoredGame> tried = Optional.empty();

            @Override
            @Nullable
            List<Loaded> step() {
                if (loading == null) {
                    List<StoredGame> found = search.step();
                    progress = search.progress;
                    if (found == null) {
                        return null;
                    }
                    search.release();
                    tried = found.stream().findFirst();
                    if (tried.isEmpty()) {
                        return List.of();
                    }
                    loading = load(tried.get());
                }
                List<Loaded> loaded = loading.step();
                progress = loading.progress;
                if (loaded == null || !loaded.isEmpty()) {
                    return loaded;
                }
                search = list(wanted, tried, 1);
                loading = null;
                return null;
            }

            @Override
            void release() {
                search.release();
            }
        };
    }

    /** Gives that one save, or none if it is damaged or has changed since it was listed. */
    public Task<List<Loaded>> load(StoredGame save) {
        return new Task<>(backend.worker()) {
            private @Nullable Rerun rerun;

            @Override
            @Nullable
            List<Loaded> step() {
                if (rerun == null) {
                    Optional<Replay> replay = files.text(save).flatMap(text -> parse(save.key(), text));
                    if (replay.isEmpty()) {
                        return List.of();
                    }
                    rerun = new Rerun(save, replay.get());
                }
                if (!rerun.step()) {
                    progress = rerun.progress();
                    return null;
                }
                return rerun.finish(files)
                        .map(game -> List.of(new Loaded(save, game)))
                        .orElse(List.of());
            }
        };
    }

    /** A place for a new game's saves. */
    public Slot newSlot() {
        return new Slot(newKey(), false);
    }

    private String newKey() {
        String key = files.newKey(FOLDER + "/");
        playing.add(key);
        return key;
    }

    /** The place of that save, to continue it; empty if it has been taken, changed or deleted since it was listed. */
    public Task<Optional<Slot>> claim(StoredGame save) {
        return Task.of(
                backend.worker(),
                () -> claim(save.key()).filter(slot -> {
                    boolean unchanged = files.text(save).isPresent();
                    if (!unchanged) {
                        slot.release();
                    }
                    return unchanged;
                }));
    }

    private synchronized Optional<Slot> claim(String key) {
        if (!key.startsWith(FOLDER + "/") || !playing.add(key)) {
            return Optional.empty();
        }
        if (!storage.lock(key)) {
            playing.remove(key);
            return Optional.empty();
        }
        return Optional.of(new Slot(key, !storage.hasLocks()));
    }

    /** False if it has been taken, changed or deleted since it was listed. */
    public Task<Boolean> delete(StoredGame save) {
        return Task.of(backend.worker(), () -> {
            Optional<Slot> slot = claim(save).await();
            slot.ifPresent(claimed -> claimed.delete(Optional.empty()));
            return slot.isPresent();
        });
    }

    /** Deletes every save that {@link #list} would give, and counts them. */
    public Task<Integer> deleteAll(Predicate<Replay> wanted) {
        return new Scan<>(files, FOLDER) {
            private int deleted;

            @Override
            boolean visit(String key) {
                claim(key).ifPresent(slot -> {
                    if (files.text(key)
                            .flatMap(text -> parse(key, text))
                            .filter(wanted)
                            .isPresent()) {
                        slot.delete(Optional.empty());
                        deleted++;
                    }
                    slot.release();
                });
                return true;
            }

            @Override
            Integer outcome() {
                return deleted;
            }
        };
    }

    /** Lets go of every game being played. */
    public void releaseAll() {
        List.copyOf(playing).forEach(this::release);
    }

    /** This program lists the save at once; others do when its last change has been written. */
    private void release(String key) {
        playing.remove(key);
        backend.write(() -> {
            synchronized (this) {
                if (!playing.contains(key)) {
                    storage.unlock(key);
                }
            }
        });
    }

    /** Where one game is saved while this program plays it. Once deleted or released, it does nothing. */
    public final class Slot {
        private String key;
        private boolean open = true;

        /** Whether another program may be playing from the same key, as no lock keeps it out. */
        private boolean shared;

        private Slot(String key, boolean shared) {
            this.key = key;
            this.shared = shared;
        }

        /** Replaces this game's earlier save. */
        public synchronized void save(Replay replay) {
            if (!open) {
                return;
            }
            String earlier = key;
            String target = shared ? newKey() : key;
            Map<String, String> notes = new HashMap<>(replay.notes());
            notes.put("played", Long.toString(ReplayFolder.now()));
            backend.write(() -> storage.lock(target));
            files.put(target, replay.withNotes(notes));
            if (shared) {
                files.remove(earlier, Optional.of(target));
                Saves.this.release(earlier);
                key = target;
                shared = false;
            }
        }

        /** Deletes the save, once the score with that key, if there is one, has been written. */
        public synchronized void delete(Optional<String> score) {
            if (open) {
                files.remove(key, score);
            }
            release();
        }

        /** Stops playing the game, so that its save is listed again. */
        public synchronized void release() {
            if (open) {
                Saves.this.release(key);
            }
            open = false;
        }
    }
}
