package dev.snakekit.play.store;

import dev.snakekit.core.Level;
import dev.snakekit.core.Providers;
import dev.snakekit.play.data.Backend;
import dev.snakekit.play.data.Ghosts;
import dev.snakekit.play.data.LevelWins;
import dev.snakekit.play.data.Problems;
import dev.snakekit.play.data.ReplayFolder;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.Scores;
import dev.snakekit.play.data.StoreContents;
import dev.snakekit.play.data.Streaks;
import dev.snakekit.play.data.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of one store. Thread-safe. */
final class OpenContents implements StoreContents {
    final Backend backend;
    final ReplayFolder replays;
    final SettingsFile settings;

    private final Saves saves;
    private final Scores scores;
    private final LevelWins levelWins;
    private final Streaks streaks;
    private final Supplier<List<Level>> levels;
    private final BooleanSupplier levelsAreSmall;
    private volatile Optional<List<Level>> knownLevels = Optional.empty();

    OpenContents(Backend backend, Supplier<List<Level>> levels, BooleanSupplier levelsAreSmall) {
        this.backend = backend;
        this.levels = levels;
        this.levelsAreSmall = levelsAreSmall;
        replays = new ReplayFolder(backend);
        settings = new SettingsFile(backend);
        saves = new Saves(replays);
        scores = new Scores(replays);
        levelWins = new LevelWins(replays);
        streaks = new Streaks(scores, backend.worker());
    }

    @Override
    public Saves saves() {
        return saves;
    }

    @Override
    public Scores scores() {
        return scores;
    }

    @Override
    public LevelWins levelWins() {
        return levelWins;
    }

    @Override
    public Streaks streaks() {
        return streaks;
    }

    @Override
    public Ghosts ghosts() {
        return new Ghosts(replays);
    }

    @Override
    public <T> Task<T> inSteps(Supplier<@Nullable T> step) {
        return Task.of(backend.worker(), step);
    }

    @Override
    public Optional<Map<String, String>> knownSettings() {
        return settings.known();
    }

    @Override
    public Task<Map<String, String>> readSettings() {
        return Task.of(backend.worker(), settings::read);
    }

    @Override
    public void changeSettings(Map<String, String> changed) {
        settings.change(changed);
    }

    @Override
    public Optional<List<Level>> knownLevels() {
        return knownLevels;
    }

    @Override
    public Task<List<Level>> readLevels() {
        return Task.of(backend.worker(), () -> {
            List<Level> read = levels.get();
            knownLevels = Optional.of(read);
            return read;
        });
    }

    @Override
    public void addLevel(Level level) {
        StoredLevels.add(backend, level);
    }

    @Override
    public void preload() {
        if (settings.read().containsKey("level") && levelsAreSmall.getAsBoolean()) {
            readLevels().await();
        }
    }

    @Override
    public Problems problems() {
        return backend.problems();
    }

    @Override
    public Providers providers() {
        return backend.providers();
    }
}
