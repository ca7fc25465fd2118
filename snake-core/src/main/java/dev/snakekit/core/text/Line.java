package dev.snakekit.core.text;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * A trimmed line, or the rest of one, that knows where it stood.
 *
 * @param number the line, from 1
 * @param column the column of its first character, from 1
 * @param text its characters
 */
public record Line(int number, int column, String text) {
    /** The start of a text. */
    public static final Line FIRST = new Line(1, 1, "");

    /** The word before {@code :} or {@code =}, in lower case; empty if this is not a {@code key: value} line. */
    public String key() {
        int end = keyEnd();
        return separator(end) < 0 ? "" : text.substring(0, end).toLowerCase(Locale.ROOT);
    }

    /** Whether {@link #key()} can give this word. */
    public static boolean isKey(String word) {
        return !word.isEmpty() && new Line(1, 1, word + ":").key().equals(word);
    }

    /** What follows the key, or the whole line if it has none. */
    public Line value() {
        return from(separator(keyEnd()) + 1);
    }

    /** The rest of this line from that index, trimmed. */
    public Line from(int index) {
        int start = skipBlanks(index);
        return start == 0 ? this : new Line(number, column + text.codePointCount(0, start), text.substring(start));
    }

    /** Whether this is a {@code #} or {@code ;} comment. */
    public boolean isComment() {
        return text.startsWith("#") || text.startsWith(";");
    }

    /** The text, less a pair of quotes around it. */
    public String unquoted() {
        boolean quoted = text.length() >= 2
                && (text.startsWith("\"") || text.startsWith("'"))
                && text.endsWith(text.substring(0, 1));
        return quoted ? text.substring(1, text.length() - 1) : text;
    }

    /** The value to write so that {@link #unquoted()} gives {@code text} back. */
    public static String quotedIfNeeded(String text) {
        return new Line(1, 1, text).unquoted().equals(text) ? text : '"' + text + '"';
    }

    /** A fault at the start. */
    public Misread fault(String reason) {
        return fault(0, reason);
    }

    /** A fault at that index of the text. */
    public Misread fault(int index, String reason) {
        return new Misread(number, column + text.codePointCount(0, index), reason, false);
    }

    /** The value, with the engine's refusal of it turned into a fault on this line. */
    public <T> T blame(Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException refusal) {
            throw fault(String.valueOf(refusal.getMessage()));
        }
    }

    private int keyEnd() {
        int end = 0;
        while (end < text.length()
                && (Character.isLetter(text.charAt(end))
                        || (end > 0 && "0123456789-_.".indexOf(text.charAt(end)) >= 0))) {
            end++;
        }
        return end;
    }

    private int separator(int keyEnd) {
        int at = skipBlanks(keyEnd);
        return keyEnd > 0 && (text.startsWith(":", at) || text.startsWith("=", at)) ? at : -1;
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < text.length() && PlainText.isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
