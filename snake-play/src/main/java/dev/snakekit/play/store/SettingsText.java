package dev.snakekit.play.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.snakekit.core.FormatException;
import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import dev.snakekit.play.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The text of a settings file, which people may edit. Immutable. */
final class SettingsText {
    static final String VERSION_KEY = "version";

    private static final int VERSION = 1;
    private static final String NEW_FILE = """
            # Snake's settings. The menu changes this file, and so may you.
            version: 1
            """;

    /** One character for each byte, so that a comment in any encoding is written back as it was. */
    private final String bytes;

    /** Of two lines with one key, the later counts. */
    private final List<SourceLine> settings = new ArrayList<>();

    private final List<ParseError> mistakes = new ArrayList<>();

    /** Throws {@link FormatException} only for a version or an encoding that cannot be read. */
    SettingsText(byte[] content) {
        String text = TextFiles.decode("settings", content);
        bytes = text.isBlank() ? NEW_FILE : new String(content, ISO_8859_1);
        for (Lines lines = new Lines(text); lines.hasNext(); ) {
            SourceLine line = lines.next();
            if (line.key().equals(VERSION_KEY)) {
                requireVersion(line.value());
            } else if (!line.isComment()) {
                addSetting(line);
            }
        }
    }

    private void addSetting(SourceLine line) {
        try {
            line.requireUtf8();
            if (line.key().isEmpty()) {
                throw line.fault("expected 'name: value', not " + PlainText.quote(line.text()));
            }
            settings.add(line);
        } catch (ParseError mistake) {
            mistakes.add(mistake);
        }
    }

    /** One message that names every line that is neither a setting nor a comment, and what is wrong with the first. */
    Optional<Message> problem(String file) {
        String others =
                mistakes.stream().skip(1).map(other -> "" + other.line()).collect(joining(", "));
        return mistakes.stream()
                .findFirst()
                .map(first -> Message.of(
                        others.isEmpty() ? "problem.settings-line" : "problem.settings-lines",
                        first.reason(),
                        file + ":" + first.line(),
                        others));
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

    /** The file with those keys' lines changed, added or, for an empty value, left out. */
    byte[] with(Map<String, String> changes) {
        Map<String, String> unplaced = new TreeMap<>(changes);
        List<String> lines = new ArrayList<>(List.of(bytes.split("\r\n|[\r\n]", -1)));
        if (lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        for (int at = settings.size() - 1; at >= 0; at--) {
            SourceLine line = settings.get(at);
            if (changes.containsKey(line.key())) {
                String value = unplaced.remove(line.key());
                String old = lines.remove(line.number() - 1);
                if (value != null && !value.isEmpty()) {
                    lines.add(line.number() - 1, encode(line.key(), value) + comment(line, old));
                }
            }
        }
        unplaced.forEach((key, value) -> {
            if (!value.isEmpty()) {
                lines.add(encode(key, value));
            }
        });
        String lineEnd = bytes.contains("\r\n") ? "\r\n" : "\n";
        return (String.join(lineEnd, lines) + lineEnd).getBytes(ISO_8859_1);
    }

    /** The bytes of a line's comment, which follow those of its key and value. */
    private static String comment(SourceLine line, String lineBytes) {
        String comment = line.value().comment();
        String setting = encode(line.text().substring(0, line.text().length() - comment.length()));
        return comment.isEmpty() ? "" : lineBytes.substring(lineBytes.indexOf(setting) + setting.length());
    }

    private static String encode(String key, String value) {
        return encode(key + ": " + SourceLine.quotedIfNeeded(value));
    }

    private static String encode(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }
}
