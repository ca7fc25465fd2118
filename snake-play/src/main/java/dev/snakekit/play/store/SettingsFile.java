package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The settings file, with this program's unwritten changes laid over it. Thread-safe. */
final class SettingsFile {
    private static final String NAME = "settings.conf";
    private static final int MAX_BYTES = 1 << 16;
    private static final int LONGEST_VALUE = 200;

    private final @Nullable Path file;
    private final WriteQueue writes;
    private final FileLocks locks;
    private final Problems problems;
    private final Map<String, String> unwritten = new ConcurrentHashMap<>();

    SettingsFile(@Nullable Path folder, WriteQueue writes, FileLocks locks, Problems problems) {
        this.locks = locks;
        this.file = folder == null ? null : folder.resolve(NAME);
        this.writes = writes;
        this.problems = problems;
    }

    Map<String, String> read() {
        Map<String, String> changes = new TreeMap<>(unwritten);
        Map<String, String> settings = new TreeMap<>();
        Optional<SettingsText> text = file == null ? Optional.empty() : load(file);
        if (text.isPresent()) {
            settings.putAll(text.get().values());
        }
        settings.putAll(changes);
        settings.values().removeAll(Collections.singleton(""));
        return Collections.unmodifiableMap(settings);
    }

    void change(Map<String, String> changed) {
        for (String key : changed.keySet()) {
            if (!SourceLine.isKey(key) || key.equals(SettingsText.VERSION_KEY)) {
                throw new IllegalArgumentException("a setting cannot be called " + PlainText.quote(key));
            }
        }
        changed.forEach((key, value) -> unwritten.put(key, PlainText.of(value, LONGEST_VALUE)));
        writeSoon();
    }

    /** Writes the changes that have not been, which includes those that failed. */
    void writeSoon() {
        if (file != null && !unwritten.isEmpty()) {
            Path target = file;
            writes.submit(() -> locks.holding(NAME, () -> write(target)));
        }
    }

    /** Reads the file again, so that what another program or an editor changed in the meantime is kept. */
    private void write(Path target) throws IOException {
        Map<String, String> changes = new TreeMap<>(unwritten);
        Optional<SettingsText> text = changes.isEmpty() ? Optional.empty() : load(target);
        if (text.isPresent()) {
            TextFiles.sweep(TextFiles.createFolderOf(target));
            TextFiles.write(target, text.get().with(changes));
            changes.forEach(unwritten::remove);
        }
    }

    /** Empty for a file that must be left alone. */
    private Optional<SettingsText> load(Path source) {
        try {
            if (Files.exists(source) && !Files.isRegularFile(source)) {
                throw new FormatException(source.toString(), "not a file");
            }
            SettingsText text = SettingsText.read(Files.exists(source) ? TextFiles.read(source, MAX_BYTES) : "");
            if (text.firstSlip().isPresent()) {
                SourceLine slip = text.firstSlip().get();
                problems.report(
                        source.toString(),
                        "Settings: expected 'name: value', not " + PlainText.quote(slip.text()) + " (" + source + ":"
                                + slip.number() + ")");
            }
            return Optional.of(text);
        } catch (FormatException fault) {
            problems.skipped(source, fault);
            return Optional.empty();
        }
    }
}
