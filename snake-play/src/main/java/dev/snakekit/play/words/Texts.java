package dev.snakekit.play.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.core.text.Names;
import dev.snakekit.core.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;

/** The texts of one language, by key. Immutable. */
public final class Texts {
    public static final Texts ENGLISH = new Texts(read("texts.properties"));

    /** The keys that begin so name things that users can add, so a host may give ones that no bundle has. */
    private static final List<String> OPEN_PREFIXES = List.of("variant.", "item.", "value.", "reason.");

    /** The end of the key of a text's twin for fingers. */
    private static final String TOUCH = ".touch";

    private final Map<String, String> templates;

    private Texts(Map<String, String> templates) {
        this.templates = templates;
    }

    /** The bundle of a language that Snakekit has, by its code. */
    public static Texts of(String language) {
        return language.equals("en") ? ENGLISH : ENGLISH.with(read("texts_" + language + ".properties"));
    }

    /** Not through {@code ResourceBundle}, which answers a request for English with the default locale's bundle. */
    static Map<String, String> read(String file) {
        Properties bundle = new Properties();
        try (InputStream bytes = Objects.requireNonNull(Texts.class.getResourceAsStream(file), file)) {
            bundle.load(new StringReader(escaped(new String(bytes.readAllBytes(), UTF_8))));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        Map<String, String> templates = new HashMap<>();
        bundle.stringPropertyNames().forEach(key -> templates.put(key, bundle.getProperty(key)));
        return templates;
    }

    /** The text in ASCII, as TeaVM's {@code Properties} keeps only the low byte of a character that it reads. */
    private static String escaped(String text) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char each = text.charAt(at);
            if (each < 0x80) {
                ascii.append(each);
            } else {
                ascii.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
            }
        }
        return ascii.toString();
    }

    /** These texts, with some replaced. */
    public Texts with(Map<String, String> replacements) {
        Map<String, String> changed = new HashMap<>(templates);
        changed.putAll(replacements);
        return new Texts(changed);
    }

    /** These texts, each replaced by its twin for fingers if it has one. */
    public Texts forTouch() {
        Map<String, String> twins = new HashMap<>();
        templates.forEach((key, template) -> twins.put(key, templates.getOrDefault(key + TOUCH, template)));
        return new Texts(twins);
    }

    /** A host's text made plain. Throws {@link IllegalArgumentException} if it could not replace that key's. */
    public static String checked(String key, String text) {
        String usual = ENGLISH.templates.get(key);
        if (usual == null && OPEN_PREFIXES.stream().noneMatch(key::startsWith)) {
            List<String> keys = ENGLISH.templates.keySet().stream().sorted().toList();
            throw new IllegalArgumentException("no text has the key " + PlainText.quote(key)
                    + Names.nearest(key, keys)
                            .map(near -> "; did you mean '" + near + "'?")
                            .orElse(""));
        }
        String plain = PlainText.of(text, Integer.MAX_VALUE);
        String model = usual == null ? "" : usual;
        if (Template.isMalformed(plain) || !Template.arguments(model).containsAll(Template.arguments(plain))) {
            throw new IllegalArgumentException(
                    "the text for '" + key + "' has a placeholder that the English one lacks: '" + model + "'");
        }
        return plain;
    }

    public String get(String key, Object... arguments) {
        String template = Objects.requireNonNull(templates.get(key), key);
        return arguments.length == 0
                ? template
                : Template.fill(template, Stream.of(arguments).map(this::show).toList());
    }

    public String get(Message message) {
        return message.fallback()
                .filter(fallback -> !templates.containsKey(message.key()))
                .orElseGet(() -> get(message.key(), message.arguments().toArray()));
    }

    private String show(Object argument) {
        return argument instanceof Message message ? get(message) : argument.toString();
    }
}
