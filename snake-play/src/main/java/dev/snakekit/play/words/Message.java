package dev.snakekit.play.words;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A text whose language is chosen when it is shown.
 *
 * @param arguments what fills its placeholders; one that is a message is shown in the same language
 * @param fallback what to show, as it is, if no bundle has the key
 */
public record Message(String key, List<Object> arguments, Optional<String> fallback) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments), Optional.empty());
    }

    /** For a thing that a user can add, such as a level or a variant, and that then has no text in a bundle. */
    public static Message orElse(String key, String fallback) {
        return new Message(key, List.of(), Optional.of(fallback));
    }

    /** The same in every language, as a name or a figure is. */
    public static Message literal(String text) {
        return orElse("", text);
    }

    /** The value of an option, given as it is typed. */
    public static Message value(String option, String typed) {
        return orElse("value." + option + "." + typed, typed);
    }

    /** Why the system, the rules or a file's reader refused. It stays English, unless the bundles have those words. */
    public static Message reason(String english) {
        return orElse("reason." + english.toLowerCase(Locale.ROOT).replace(' ', '-'), english);
    }

    /** One or more parts, with commas between them. */
    public static Message list(List<Message> parts) {
        return parts.stream()
                .reduce((first, next) -> of("common.list", first, next))
                .orElseThrow();
    }

    /** In English, as the command prints it. */
    @Override
    public String toString() {
        return Texts.ENGLISH.get(this);
    }
}
