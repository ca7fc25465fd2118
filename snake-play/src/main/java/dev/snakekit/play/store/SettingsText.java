package dev.snakekit.play.store;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The text of a settings file, which people may edit.
 *
 * @param text all of it
 * @param settings its {@code key: value} lines; of two with one key, the later counts
 * @param firstSlip the first line that is neither that nor a comment
 */
record SettingsText(String text, List<SourceLine> settings, Optional<SourceLine> firstSlip) {
    static final String VERSION_KEY = "version";

    private static final int VERSION = 1;
    private static final String NEW_FILE = """
            # Snake's settings. The menu changes this file, and so may you.
            version: 1
            """;

    /** Throws {@link FormatException} only for a version that cannot be read. */
    static SettingsText read(String source) {
        String text = source.isBlank() ? NEW_FILE : source;
        List<SourceLine> settings = new ArrayList<>();
        Optional<SourceLine> slip = Optional.empty();
        for (Lines lines = new Lines(text); lines.hasNext(); ) {
            SourceLine line = lines.next();
            if (line.key().equals(VERSION_KEY)) {
                requireVersion(line.value());
            } else if (!line.key().isEmpty()) {
                settings.add(line);
            } else if (!line.isComment() && slip.isEmpty()) {
                slip = Optional.of(line);
            }
        }
        return new SettingsText(text, settings, slip);
    }

    private static void requireVersion(SourceLine value) {
        try {
            new Fields(value).requireVersion(VERSION);
        } catch (ParseError fault) {
            throw new FormatException("settings", fault.line(), fault.column(), fault.reason(), fault.isNewer());
        }
    }

    Map<String, String> values() {
        Map<String, String> values = new HashMap<>();
        for (SourceLine line : settings) {
            values.put(line.key(), PlainText.of(line.value().unquoted(), Integer.MAX_VALUE));
        }
        return values;
    }

    /** The text with those keys' lines changed, added or, for an empty value, left out. */
    String with(Map<String, String> changes) {
        Map<String, String> unplaced = new TreeMap<>(changes);
        List<String> lines = new ArrayList<>(text.lines().toList());
        for (int at = settings.size() - 1; at >= 0; at--) {
            SourceLine line = settings.get(at);
            if (changes.containsKey(line.key())) {
                String value = unplaced.remove(line.key());
                lines.remove(line.number() - 1);
                if (value != null && !value.isEmpty()) {
                    lines.add(
                            line.number() - 1,
                            line(line.key(), value) + line.value().comment());
                }
            }
        }
        unplaced.forEach((key, value) -> {
            if (!value.isEmpty()) {
                lines.add(line(key, value));
            }
        });
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        return String.join(lineEnd, lines) + lineEnd;
    }

    private static String line(String key, String value) {
        return key + ": " + SourceLine.quotedIfNeeded(value);
    }
}
