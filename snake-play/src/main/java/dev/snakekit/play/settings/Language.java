package dev.snakekit.play.settings;

import dev.snakekit.core.text.Names;
import java.util.Locale;
import java.util.stream.Stream;

/** The language of the game's texts, named by its code. */
public enum Language {
    /** English. */
    EN,
    /** Simplified Chinese. A language model wrote it. */
    ZH;

    /** The locale's language if Snakekit has it, or else English. */
    public static Language of(Locale locale) {
        return Stream.of(values())
                .filter(language -> Names.of(language).equals(locale.getLanguage()))
                .findFirst()
                .orElse(EN);
    }
}
