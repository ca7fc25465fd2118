package dev.snakekit.play.store;

import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.data.Backend;
import dev.snakekit.play.data.Problems;
import dev.snakekit.play.data.StoreAccess;
import dev.snakekit.play.data.Worker;
import dev.snakekit.play.words.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One user's settings, high scores, saved games and levels. Safe to call from any thread.
 *
 * <p>A method that changes something returns at once, and a background thread writes the changes in order. A method
 * that reads sees this store's changes whether or not they have been written. No method throws for a fault of the disk
 * or of a file: it does without, leaves the file alone, and reports to {@link #takeProblem()}.
 */
public final class Store implements AutoCloseable {
    private static final int LONGEST_PROBLEM = 300;

    static {
        StoreAccess.register(store -> ((Store) store).contents);
    }

    private final OpenContents contents;
    private final Backend backend;
    private volatile boolean exportFailed;

    private Store(OpenContents contents) {
        this.contents = contents;
        this.backend = contents.backend;
    }

    private static Store in(Storage storage, Worker worker, Problems problems) {
        Backend backend = new Backend(new StorageAdapter(storage), worker, problems);
        return new Store(new OpenContents(backend, () -> StoredLevels.read(backend), () -> true));
    }

    /** A store in that folder. It reads nothing until asked, and creates nothing until there is something to write. */
    public static Store open(Path folder) {
        Path root = folder.toAbsolutePath();
        Problems problems = new Problems();
        Worker threads = new ThreadWorker(() -> problems.cannotSave("the disk does not answer", root));
        Backend backend = new Backend(new FolderStorage(root, problems), threads, problems);
        LevelFolder levels = new LevelFolder(LevelFiles.folder(root), problems, backend::providers);
        return new Store(new OpenContents(backend, levels::levels, levels::isSmall));
    }

    /** A store in a place of the host's, which it calls on threads of its own. */
    public static Store of(Storage storage) {
        Problems problems = new Problems();
        Worker threads = new ThreadWorker(() -> problems.cannotSave("the storage does not answer", storage));
        return in(storage, threads, problems);
    }

    /** As {@link #of}, where there are no threads: the game calls the storage itself, so that must answer at once. */
    public static Store withoutThreads(Storage storage) {
        return in(storage, new Worker() {}, new Problems(false));
    }

    /** A store that lasts as long as the object, with no file and no thread. */
    public static Store inMemory() {
        return withoutThreads(new MemoryStorage());
    }

    /** {@code $SNAKE_HOME}, or else this system's usual folder for a user's data. */
    public static Path defaultFolder() {
        return Home.of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    /**
     * Lets stored games and levels name those variants and speed policies too. A file that names any other is reported,
     * and kept. An arcade adds its own.
     */
    public void addProviders(Providers providers) {
        backend.addProviders(providers);
    }

    /** The settings, sorted by key. Keys are in lower case, and no value is empty. It waits for the storage. */
    public Map<String, String> settings() {
        return contents.settings.read();
    }

    /**
     * Sets these keys, or with an empty value removes them. The rest of the file stays as it is, comments included.
     *
     * @throws IllegalArgumentException if a key is {@code version}, or is not one lower-case word
     */
    public void changeSettings(Map<String, String> changed) {
        contents.settings.change(changed);
    }

    /** The levels in the user's {@code levels} folder that can be read, by file name. It waits for the disk. */
    public List<Level> levels() {
        return contents.readLevels().await();
    }

    /** Records a game in the background. Unless told to overwrite, it numbers a name that is taken. */
    public void export(Path file, Replay replay, boolean overwrite) {
        backend.write(() -> {
            try {
                if (overwrite) {
                    ReplayFiles.write(file, replay, backend.providers());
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
        return backend.problems().take().map(problem -> PlainText.of(problem.toString(), LONGEST_PROBLEM));
    }

    /** After {@link #close()}, whether a save, a score or a recording could not be written. */
    public boolean hasFailedWrites() {
        return exportFailed || contents.replays.hasUnwritten();
    }

    /**
     * Waits until every change is written, and lets go of the saves being played. It may be called again, and from a
     * shutdown hook. A later change is written before its method returns.
     */
    @Override
    public void close() {
        contents.replays.retry();
        contents.settings.writeSoon();
        contents.saves().releaseAll();
        backend.worker().close();
    }
}
