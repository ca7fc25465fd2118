package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import dev.snakekit.play.data.Backend;
import dev.snakekit.play.data.Problems;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The settings file, with this program's unwritten changes laid over it. Thread-safe. */
final class SettingsFile {
    private static final String NAME = "settings.conf";
    private static final int MAX_BYTES = 1 << 16;
    private static final int LONGEST_VALUE = 200;

    private final Backend backend;
    private final Map<String, String> unwritten = new ConcurrentHashMap<>();

    /** Held while reading, so that no change leaves {@link #unwritten} for a text that has been read without it. */
    private final Object file = new Object();

    private Optional<Map<String, String>> known = Optional.empty();

    SettingsFile(Backend backend) {
        this.backend = backend;
    }

    Map<String, String> read() {
        synchronized (file) {
            Map<String, String> stored = load().map(SettingsText::values).orElse(Map.of());
            synchronized (this) {
                known = Optional.of(overlaid(stored, unwritten));
                return known.get();
            }
        }
    }

    /** What {@link #read} gave last, with the changes since. */
    synchronized Optional<Map<String, String>> known() {
        return known;
    }

    private static Map<String, String> overlaid(Map<String, String> stored, Map<String, String> changes) {
        Map<String, String> settings = new TreeMap<>(stored);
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
        Map<String, String> plain = new TreeMap<>(changed);
        plain.replaceAll((key, value) -> PlainText.of(value, LONGEST_VALUE));
        synchronized (this) {
            unwritten.putAll(plain);
            known = known.map(settings -> overlaid(settings, plain));
        }
        writeSoon();
    }

    /** Writes the changes that have not been, which includes those that failed. */
    void writeSoon() {
        if (!unwritten.isEmpty()) {
            backend.write(() -> backend.storage().exclusively(NAME, this::write));
        }
    }

    /** Reads the file again, so that what another program or an editor changed in the meantime is kept. */
    private void write() throws IOException {
        Map<String, String> changes = new TreeMap<>(unwritten);
        Optional<SettingsText> text = changes.isEmpty() ? Optional.empty() : load();
        if (text.isPresent()) {
            backend.storage().writeBytes(NAME, text.get().with(changes));
            synchronized (file) {
                changes.forEach(unwritten::remove);
            }
        }
    }

    /** Empty for a file that must be left alone. */
    private Optional<SettingsText> load() {
        String source = backend.storage().locate(NAME);
        Problems problems = backend.problems();
        try {
            SettingsText text = new SettingsText(
                    backend.storage().readBytes(NAME, MAX_BYTES).orElse(new byte[0]));
            text.problem(source).ifPresent(problem -> problems.unreadable(source, problem));
            return Optional.of(text);
        } catch (FormatException fault) {
            problems.skipped(source, fault);
            return Optional.empty();
        }
    }
}
