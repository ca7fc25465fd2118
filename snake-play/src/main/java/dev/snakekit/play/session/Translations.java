package dev.snakekit.play.session;

import dev.snakekit.core.text.Names;
import dev.snakekit.play.settings.Language;
import dev.snakekit.play.words.Texts;
import java.util.HashMap;
import java.util.Map;

/** Each language's texts with the host's laid over them, read when they are first shown. */
final class Translations {
    /** Up to here lie the Latin letters, which a terminal without Unicode shows bare of their accents. */
    private static final int LAST_LATIN = 0x24f;

    private final Map<Language, Map<String, String>> replacements;
    private final Map<Language, Texts> loaded = new HashMap<>();
    private boolean asciiOnly;
    private boolean touch;

    Translations(Map<Language, Map<String, String>> replacements) {
        this.replacements = replacements;
    }

    /** From here on all is English, but for those of the host's texts that such a display can show. */
    void keepToAscii() {
        asciiOnly = true;
        loaded.clear();
    }

    void setTouch(boolean touch) {
        this.touch = touch;
        loaded.clear();
    }

    boolean isTouch() {
        return touch;
    }

    boolean isAsciiOnly() {
        return asciiOnly;
    }

    Texts in(Language language) {
        return loaded.computeIfAbsent(asciiOnly ? Language.EN : language, this::load);
    }

    private Texts load(Language language) {
        Map<String, String> hosts = new HashMap<>(replacements.getOrDefault(language, Map.of()));
        if (asciiOnly) {
            hosts.values().removeIf(text -> text.codePoints().anyMatch(c -> c > LAST_LATIN && Character.isLetter(c)));
        }
        Texts texts = Texts.of(Names.of(language)).with(hosts);
        return touch ? texts.forTouch() : texts;
    }
}
