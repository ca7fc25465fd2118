package dev.snakekit.core.variant;

import dev.snakekit.core.text.PlainText;
import java.util.Map;
import java.util.TreeSet;

/**
 * A whole number that players can give a variant. Keep it in a constant, list it in {@link Variant#parameters()}, and
 * {@link #read} it in {@link Variant#create}.
 *
 * @param name its key, a lower-case word
 * @param usual its value where none is given
 * @param min its least value
 * @param max its greatest value
 */
public record Parameter(String name, int usual, int min, int max) {
    /**
     * Its value among those given to a variant, or the usual one.
     *
     * @throws IllegalArgumentException if it is no number in range, or the variant lacks one of the given keys
     */
    public int read(Variant variant, Map<String, String> given) {
        refuseUnknown(variant, given);
        String text = given.getOrDefault(name, Integer.toString(usual)).strip();
        if (!text.matches("-?[0-9]{1,10}") || Long.parseLong(text) < min || Long.parseLong(text) > max) {
            throw new IllegalArgumentException("'" + name + "' of " + variant.name() + " must be a whole number from "
                    + min + " to " + max + ", not " + PlainText.quote(text));
        }
        return Integer.parseInt(text);
    }

    /**
     * Refuses a key that is not among the variant's own {@link Variant#parameters()}.
     *
     * @throws IllegalArgumentException with a message that lists those
     */
    public static void refuseUnknown(Variant variant, Map<String, String> given) {
        for (String key : given.keySet()) {
            if (!variant.parameters().containsKey(key)) {
                String known =
                        String.join(", ", new TreeSet<>(variant.parameters().keySet()));
                throw new IllegalArgumentException(variant.name() + " has no parameter " + PlainText.quote(key)
                        + "; it has " + (known.isEmpty() ? "none" : known));
            }
        }
    }
}
