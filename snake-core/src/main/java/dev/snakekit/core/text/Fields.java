package dev.snakekit.core.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Reads the words and numbers of a value in turn. Spaces, commas, brackets and quotes separate them, and a {@code #} or
 * {@code ;} begins a comment. Each method throws {@link ParseError} where it does not find what is asked for. Not
 * thread-safe.
 */
public final class Fields {
    private static final String SEPARATORS = ",()\"'";
    private static final String COMMENTS = "#;";

    private final SourceLine line;
    private final String text;
    private int at;
    private int fieldStart;

    /** Begins at the start of {@code value}. */
    public Fields(SourceLine value) {
        this.line = value;
        this.text = value.text();
    }

    /** Whether a field is left. */
    public boolean hasNext() {
        while (at < text.length() && isSeparator(text.charAt(at))) {
            at++;
        }
        return at < text.length() && COMMENTS.indexOf(text.charAt(at)) < 0;
    }

    /** Passes over {@code word} if it comes next, and says whether it did. */
    public boolean skip(String word) {
        boolean next = hasNext() && text.regionMatches(true, at, word, 0, word.length());
        at += next ? word.length() : 0;
        return next;
    }

    /** The next field, which is empty if none is left. */
    public String word() {
        boolean any = hasNext();
        fieldStart = at;
        while (any && at < text.length() && (at == fieldStart || !endsField())) {
            at++;
        }
        return text.substring(fieldStart, at);
    }

    /** The next field as a whole number in that range. */
    public long number(String what, long min, long max) {
        String word = word();
        try {
            long number = Long.parseLong(word);
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException notWhole) {
            throw expected(what + " as a whole number from " + min + " to " + max);
        }
        throw line.fault(fieldStart, what + " must be from " + min + " to " + max + ", not " + PlainText.quote(word));
    }

    /** The next field as a whole number that is not negative. */
    public int count(String what) {
        return (int) number(what, 0, Integer.MAX_VALUE);
    }

    /** The position of the next field among {@code words}, in any letter case. */
    public int choice(String... words) {
        int choice = List.of(words).indexOf(word().toLowerCase(Locale.ROOT));
        if (choice < 0) {
            throw expected(String.join(" or ", words));
        }
        return choice;
    }

    /** The constant that the next field names. */
    public <E extends Enum<E>> E constant(E[] constants) {
        return constants[choice(Stream.of(constants).map(Fields::name).toArray(String[]::new))];
    }

    /** A constant as it is written. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Whether the next field begins with a digit. */
    public boolean isAtNumber() {
        return hasNext() && Character.isDigit(text.charAt(at));
    }

    /** Reads the version of a format, and refuses one later than {@code known}. */
    public int requireVersion(int known) {
        long version = number("the version", 1, Integer.MAX_VALUE);
        if (version > known) {
            String reason = "made by a newer version of Snake (format " + version + "; this one reads " + known + ")";
            throw new ParseError(line.number(), line.column() + fieldStart, reason, true);
        }
        return (int) version;
    }

    /** Checks that no field is left. */
    public void end() {
        if (!word().isEmpty()) {
            throw expected("the end of the line");
        }
    }

    /** A fault at the field read last. */
    public ParseError expected(String what) {
        String found = at == fieldStart ? "" : ", not " + PlainText.quote(text.substring(fieldStart, at));
        return line.fault(fieldStart, "expected " + what + found);
    }

    private boolean endsField() {
        char next = text.charAt(at);
        return isSeparator(next) || COMMENTS.indexOf(next) >= 0 || next == '>' || text.startsWith("->", at);
    }

    private static boolean isSeparator(char character) {
        return PlainText.isBlank(character) || SEPARATORS.indexOf(character) >= 0;
    }
}
