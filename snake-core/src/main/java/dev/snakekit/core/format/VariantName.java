package dev.snakekit.core.format;

import dev.snakekit.core.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A variant as flags and files name it: {@code walls}, or {@code walls/1:every=2}.
 *
 * @param name with or without a version
 * @param parameters by key
 */
public record VariantName(String name, Map<String, String> parameters) {
    public static final int MAX_VARIANTS = 32;
    public static final int MAX_PARAMETERS = 32;

    /** The most characters in the values of one variant. */
    public static final int MAX_VALUES = 10_000;

    private static final String SEPARATORS = ",:，：、";
    private static final String EQUALS = "=＝";
    private static final String QUOTES = "\"'";
    private static final String COMMENTS = "#;";

    /**
     * Reads a list of them. A word before {@code =} is a parameter of the latest name, and a {@code #} or {@code ;}
     * begins a comment.
     *
     * @throws IllegalArgumentException if the text is no such list, or is past a limit
     */
    public static List<VariantName> readAll(String text) {
        List<VariantName> names = new ArrayList<>();
        for (Words words = new Words(text); words.skip(SEPARATORS + QUOTES); ) {
            String word = words.bare().toLowerCase(Locale.ROOT);
            if (words.skip("") && words.take(EQUALS)) {
                if (word.isEmpty() || names.isEmpty()) {
                    throw new IllegalArgumentException("expected NAME:KEY=VALUE, not " + PlainText.quote(text));
                }
                names.get(names.size() - 1).put(word, words.value());
            } else if (names.size() == MAX_VARIANTS) {
                throw new IllegalArgumentException("a game has at most " + MAX_VARIANTS + " variants");
            } else {
                names.add(new VariantName(word, new TreeMap<>()));
            }
        }
        return names;
    }

    private void put(String key, String value) {
        String earlier = parameters.put(key, value);
        if (earlier != null && !earlier.equals(value)) {
            throw new IllegalArgumentException("the parameter " + PlainText.quote(key) + " has two values");
        }
        requireWithinLimits();
    }

    /** Throws {@link IllegalArgumentException} if no file could hold the parameters. */
    public void requireWithinLimits() {
        if (parameters.size() > MAX_PARAMETERS
                || parameters.values().stream().mapToLong(String::length).sum() > MAX_VALUES) {
            throw new IllegalArgumentException("the variant " + PlainText.quote(name) + " may have at most "
                    + MAX_PARAMETERS + " parameters, with " + MAX_VALUES + " characters in all");
        }
    }

    /** As {@link #readAll} reads it. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(name);
        new TreeMap<>(parameters).forEach((key, value) -> {
            boolean bare = !value.isEmpty() && value.chars().noneMatch(Words::endsWord);
            text.append(':').append(key).append('=').append(bare ? value : '"' + value.replace("\"", "\"\"") + '"');
        });
        return text.toString();
    }

    private static final class Words {
        private final String text;
        private int at;

        Words(String text) {
            this.text = text;
        }

        static boolean endsWord(int character) {
            return PlainText.isBlank(character) || (SEPARATORS + EQUALS + QUOTES + COMMENTS).indexOf(character) >= 0;
        }

        /** Passes over spaces and these characters, and says whether more than a comment is left. */
        boolean skip(String characters) {
            while (at < text.length() && (PlainText.isBlank(text.charAt(at)) || isAt(characters))) {
                at++;
            }
            return at < text.length() && !isAt(COMMENTS);
        }

        boolean take(String characters) {
            boolean there = isAt(characters);
            at += there ? 1 : 0;
            return there;
        }

        private boolean isAt(String characters) {
            return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
        }

        String bare() {
            int start = at;
            while (at < text.length() && !endsWord(text.charAt(at))) {
                at++;
            }
            return text.substring(start, at);
        }

        /** A word, or text in quotes, where a doubled quote stands for one. */
        String value() {
            if (!skip("") || !take(QUOTES)) {
                return bare();
            }
            String quote = text.substring(at - 1, at);
            int start = at;
            do {
                at = text.indexOf(quote, at) + 1;
                if (at == 0) {
                    throw new IllegalArgumentException("a parameter's value lacks its closing quote");
                }
            } while (take(quote));
            return text.substring(start, at - 1).replace(quote + quote, quote);
        }
    }
}
