package dev.snakekit.play.session;

import dev.snakekit.core.text.Names;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.play.settings.Option;
import dev.snakekit.play.settings.Settings;
import dev.snakekit.play.words.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads the values of a settings file. */
public final class StoredSettings {
    /** More unknown keys than a notice has room for. */
    private static final int MOST_UNKNOWN = 60;

    private StoredSettings() {}

    /** Those settings with stored values added. Each that cannot be read is reported and left out. */
    public static Settings addTo(Settings base, Map<String, String> stored, Consumer<Message> problems) {
        unknownKeys(stored.keySet()).ifPresent(problems);
        Settings settings = base;
        for (Option<?> option : Settings.options()) {
            String text = stored.getOrDefault(option.name(), "");
            try {
                settings = text.isEmpty() ? settings : settings.withText(option, text);
            } catch (IllegalArgumentException unreadable) {
                problems.accept(Message.of("problem.setting", String.valueOf(unreadable.getMessage())));
            }
        }
        return settings;
    }

    private static Optional<Message> unknownKeys(Set<String> keys) {
        List<String> known = Settings.options().stream().map(Option::name).toList();
        List<Message> unknown = keys.stream()
                .filter(key -> !known.contains(key))
                .sorted()
                .limit(MOST_UNKNOWN)
                .map(key -> Names.nearest(key, known)
                        .map(name -> Message.of("problem.misspelt-setting", PlainText.quote(key), name))
                        .orElse(Message.literal(PlainText.quote(key))))
                .toList();
        return unknown.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("problem.unknown-settings", Message.list(unknown)));
    }
}
