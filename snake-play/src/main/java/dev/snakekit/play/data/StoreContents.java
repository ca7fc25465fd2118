package dev.snakekit.play.data;

import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A store as the game uses it. Only {@link #preload} waits for the storage. */
public interface StoreContents {
    Saves saves();

    Scores scores();

    Ghosts ghosts();

    /** Other long work, to be done where the store reads: a step that is taken until it gives a result. */
    <T> Task<T> inSteps(Supplier<@Nullable T> step);

    LevelWins levelWins();

    Streaks streaks();

    /** The settings as they were last read, with the changes since; empty if they have not been read. */
    Optional<Map<String, String>> knownSettings();

    Task<Map<String, String>> readSettings();

    void changeSettings(Map<String, String> changed);

    /** The user's levels as they were last read; empty if they have not been. */
    Optional<List<Level>> knownLevels();

    Task<List<Level>> readLevels();

    /** Keeps a level among the user's. */
    void addLevel(Level level);

    /** Reads the settings, and the levels if those name one and are small, so that the first frame can have them. */
    void preload();

    Problems problems();

    Providers providers();
}
