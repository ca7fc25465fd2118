package dev.snakekit.play.store;

import dev.snakekit.core.Level;
import dev.snakekit.core.Rules;
import dev.snakekit.core.replay.Replay;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One user's settings, high scores, saved games and levels. Safe to call from any thread.
 *
 * <p>A method that changes something returns at once, and a background thread writes the changes in order. A method
 * that reads looks at the folder, and sees this store's changes whether or not they have been written. No method throws
 * for a fault of the disk or of a file: it does without, leaves the file alone, and reports to {@link #takeProblem()}.
 */
public final class Store implements AutoCloseable {
    private final Problems problems = new Problems();
    private final WriteQueue writes;
    private final ReplayFolder replays;
    private final SettingsFile settings;
    private final Scores scores;
    private final Saves saves;
    private final @Nullable Path folder;
    private final Listing<Level> levels = LevelFiles.listing(problems);

    private Store(@Nullable Path folder) {
        this.folder = folder;
        writes = new WriteQueue(folder, problems);
        replays = new ReplayFolder(folder, writes, problems);
        FileLocks locks = new FileLocks(folder);
        settings = new SettingsFile(folder, writes, locks, problems);
        scores = new Scores(replays, writes);
        saves = new Saves(replays, writes, locks);
    }

    /** A store in that folder. It reads nothing until asked, and creates nothing until there is something to write. */
    public static Store open(Path folder) {
        return new Store(folder.toAbsolutePath());
    }

    /** A store that lasts as long as the object, with no folder and no thread. */
    public static Store inMemory() {
        return new Store(null);
    }

    /** {@code $SNAKE_HOME}, or else this system's usual folder for a user's data. */
    public static Path defaultFolder() {
        return Home.of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    /** The settings, sorted by key. Keys are in lower case, and no value is empty. */
    public Map<String, String> settings() {
        return settings.read();
    }

    /**
     * Sets these keys, or with an empty value removes them. The rest of the file stays as it is, comments included.
     *
     * @throws IllegalArgumentException if a key is {@code version}, or is not one lower-case word
     */
    public void changeSettings(Map<String, String> changed) {
        settings.change(changed);
    }

    /** The ten best games by these rules, best first; of equal scores the earlier. */
    public List<Entry> scores(Rules rules) {
        return scores(rules, Map.of());
    }

    /** As {@link #scores(Rules)} for a game with these notes: with {@code daily}, the table of that day. */
    public List<Entry> scores(Rules rules, Map<String, String> notes) {
        return scores.table(rules, notes);
    }

    /** The first score of {@link #scores(Rules, Map)}, or 0, found without reading the lesser games. */
    public int bestScore(Rules rules, Map<String, String> notes) {
        return scores.best(rules, notes);
    }

    /** Every table that has a score, the one with the latest entry first. */
    public List<List<Entry>> scoreTables() {
        return scores.tables();
    }

    /**
     * Enters a game in its table, and drops what falls out of the ten best. Only a finished, verified game of one snake
     * at a built-in speed, with no {@code autopilot} note, enters one; any other is ignored.
     */
    public void addScore(Replay replay) {
        scores.add(replay);
    }

    /** The unfinished games, newest first, less those that a running program is playing. */
    public List<Entry> saves() {
        return saves.list(Integer.MAX_VALUE);
    }

    /** The first of {@link #saves()}, found without reading the others. */
    public Optional<Entry> latestSave() {
        return saves.list(1).stream().findFirst();
    }

    /** A place for a new game's saves. */
    public Slot newSlot() {
        return new Slot(saves.begin());
    }

    /** The place of that save, to continue it; empty if it has been taken, changed or deleted since it was listed. */
    public Optional<Slot> claim(Entry save) {
        return saves.claim(save) ? Optional.of(new Slot(save.path)) : Optional.empty();
    }

    /** Deletes that save, unless it has been taken or changed since it was listed. */
    public void discard(Entry save) {
        claim(save).ifPresent(Slot::delete);
    }

    /** The levels in the user's {@code levels} folder that can be read, by file name. */
    public List<Level> levels() {
        return folder == null ? List.of() : LevelFiles.usersLevels(levels, folder);
    }

    /** Records a game in the background. Unless told to overwrite, it numbers a name that is taken. */
    public void export(Path file, Replay replay, boolean overwrite) {
        writes.export(file, replay, overwrite);
    }

    /** After {@link #close()}, whether a save, a score or a recording could not be written. */
    public boolean hasFailedWrites() {
        return writes.hasFailedExport() || replays.hasUnwritten();
    }

    /** The next thing that went wrong, as one line that is safe to show. Each is given once. */
    public Optional<String> takeProblem() {
        return problems.take();
    }

    /**
     * Waits until every change is written, and lets go of the saves being played. It may be called again, and from a
     * shutdown hook. A later change is written before its method returns.
     */
    @Override
    public void close() {
        replays.retry();
        settings.writeSoon();
        saves.releaseAll();
        writes.close();
    }

    /** A heading for these rules, such as "classic" or "20x16, wrap, 120 ms, 3 foods". */
    public static String describe(Rules rules) {
        return Headings.of(rules);
    }

    /** A heading for that game's rules or, for a daily game, its day. */
    public static String describe(Replay replay) {
        Optional<String> day = Scores.day(replay.notes());
        return day.isPresent() ? "daily " + day.get() : describe(replay.rules());
    }

    /** A high score or a saved game, whose moves give its result. Immutable. */
    public static final class Entry {
        /** Within the store's folder, with {@code /} between names. */
        final String path;

        private final Replay replay;
        private final Instant date;

        Entry(String path, Replay replay, Instant date) {
            this.path = path;
            this.replay = replay;
            this.date = date;
        }

        /** The game. */
        public Replay replay() {
            return replay;
        }

        /** When it ended, or was last saved. */
        public Instant date() {
            return date;
        }

        /** That day, in this machine's time zone. */
        public LocalDate day() {
            return LocalDate.ofInstant(date, ZoneId.systemDefault());
        }

        /** Where its file lies, given the folder of its store. */
        public Path fileIn(Path folder) {
            return folder.resolve(path);
        }
    }

    /** Where one game is saved while this program plays it. After it is deleted or released, it does nothing. */
    public final class Slot {
        private final String path;
        private boolean open = true;

        private Slot(String path) {
            this.path = path;
        }

        /** Replaces this game's earlier save. */
        public synchronized void save(Replay replay) {
            if (open) {
                saves.save(path, replay);
            }
        }

        /** Does {@link #addScore}, and deletes the save once that score is on the disk. */
        public synchronized void finish(Replay replay) {
            if (open) {
                replays.remove(path, scores.add(replay));
            }
            release();
        }

        /** Deletes the save. */
        public synchronized void delete() {
            if (open) {
                replays.remove(path, Optional.empty());
            }
            release();
        }

        /** Stops playing the game, so that its save is listed again. */
        public synchronized void release() {
            if (open) {
                saves.release(path);
            }
            open = false;
        }
    }
}
