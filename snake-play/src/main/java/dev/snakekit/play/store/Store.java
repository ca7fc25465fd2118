package dev.snakekit.play.store;

import dev.snakekit.core.Level;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.data.Backend;
import dev.snakekit.play.data.MemoryStorage;
import dev.snakekit.play.data.Problems;
import dev.snakekit.play.data.ReplayFolder;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.Scores;
import dev.snakekit.play.data.Worker;
import dev.snakekit.play.words.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One user's settings, high scores, saved games and levels. Safe to call from any thread.
 *
 * <p>A method that changes something returns at once, and a background thread writes the changes in order. A method
 * that reads sees this store's changes whether or not they have been written. No method throws for a fault of the disk
 * or of a file: it does without, leaves the file alone, and reports to {@link #takeProblem()}.
 */
public final class Store implements AutoCloseable {
    private static final int LONGEST_PROBLEM = 300;

    private final Backend backend;
    private final Supplier<List<Level>> levels;
    private final ReplayFolder replays;
    private final SettingsFile settings;
    private final Scores scores;
    private final Saves saves;
    private volatile boolean exportFailed;

    private Store(Backend backend, Supplier<List<Level>> levels) {
        this.backend = backend;
        this.levels = levels;
        replays = new ReplayFolder(backend);
        settings = new SettingsFile(backend);
        scores = new Scores(replays);
        saves = new Saves(replays);
    }

    /** A store in that folder. It reads nothing until asked, and creates nothing until there is something to write. */
    public static Store open(Path folder) {
        Path root = folder.toAbsolutePath();
        Problems problems = new Problems();
        Worker threads = new ThreadWorker(() -> problems.cannotSave("the disk does not answer", root));
        Backend backend = new Backend(new FolderStorage(root, problems), threads, problems);
        return new Store(backend, new LevelFolder(root, problems)::levels);
    }

    /** A store that lasts as long as the object, with no file and no thread. */
    public static Store inMemory() {
        return new Store(new Backend(new MemoryStorage(), new Worker() {}, new Problems()), List::of);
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

    /** The levels in the user's {@code levels} folder that can be read, by file name. */
    public List<Level> levels() {
        return levels.get();
    }

    /** For Snakekit's own screens and command: the type is not exported. */
    @SuppressWarnings("exports")
    public Scores scores() {
        return scores;
    }

    /** For Snakekit's own screens: the type is not exported. */
    @SuppressWarnings("exports")
    public Saves saves() {
        return saves;
    }

    /** Records a game in the background. Unless told to overwrite, it numbers a name that is taken. */
    public void export(Path file, Replay replay, boolean overwrite) {
        backend.write(() -> {
            try {
                if (overwrite) {
                    ReplayFiles.write(file, replay);
                    return;
                }
                Path used = ReplayFiles.create(file, replay);
                if (!used.equals(file)) {
                    backend.problems().report(used.toString(), Message.of("problem.renamed", used, file));
                }
            } catch (IOException failure) {
                exportFailed = true;
                backend.problems()
                        .report(
                                file.toString(),
                                Message.of("problem.not-recorded", String.valueOf(failure.getMessage())));
            }
        });
    }

    /** The next thing that went wrong, as one line of English that is safe to show. Each is given once. */
    public Optional<String> takeProblem() {
        return problems().take().map(problem -> PlainText.of(problem.toString(), LONGEST_PROBLEM));
    }

    /** For Snakekit's own screens: the type is not exported. */
    @SuppressWarnings("exports")
    public Problems problems() {
        return backend.problems();
    }

    /** After {@link #close()}, whether a save, a score or a recording could not be written. */
    public boolean hasFailedWrites() {
        return exportFailed || replays.hasUnwritten();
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
        backend.worker().close();
    }
}
