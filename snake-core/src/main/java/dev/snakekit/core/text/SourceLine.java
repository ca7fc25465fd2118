package dev.snakekit.core.text;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * A line, or the rest of one, that knows where it stood.
 *
 * @param number the line, from 1
 * @param column the column of its first character, from 1
 * @param text its characters
 */
public record SourceLine(int number, int column, String text) {
    /** The start of a text. */
    public static final SourceLine FIRST = new SourceLine(1, 1, "");

    /** Stands for bytes of a file that are not UTF-8: ASCII's "substitute". They do no harm in a comment. */
    public static final String NOT_UTF8 = "\u001A";

    /** This line without the spaces at its ends. */
    public SourceLine trimmed() {
        int end = text.length();
        while (end > 0 && PlainText.isBlank(text.charAt(end - 1))) {
            end--;
        }
        return new SourceLine(number, column, text.substring(0, end)).from(0);
    }

    /** Checks that the line, before any {@link #comment()}, lost no character in decoding. */
    public void requireUtf8() {
        int at = text.indexOf(NOT_UTF8);
        if (at >= 0 && at < text.length() - value().comment().length()) {
            throw fault(at, "this character is not UTF-8; save the file with that encoding");
        }
    }

    /** The word before {@code :} or {@code =}, in lower case; empty if this is not a {@code key: value} line. */
    public String key() {
        int end = keyEnd();
        return separator(end) < 0 ? "" : text.substring(0, end).toLowerCase(Locale.ROOT);
    }

    /** Whether {@link #key()} can give this word. */
    public static boolean isKey(String word) {
        return !word.isEmpty() && new SourceLine(1, 1, word + ":").key().equals(word);
    }

    /** What follows the key, or the whole line if it has none. */
    public SourceLine value() {
        return from(separator(keyEnd()) + 1);
    }

    /** The rest of this line from that index, less the spaces that begin it. */
    public SourceLine from(int index) {
        int start = skipBlanks(index);
        return start == 0
                ? this
                : new SourceLine(number, column + text.codePointCount(0, start), text.substring(start));
    }

    /** Whether this is a {@code #} or {@code ;} comment. */
    public boolean isComment() {
        return text.startsWith("#") || text.startsWith(";");
    }

    /** This value as free text: less its {@link #comment()}, and less a pair of quotes around it. */
    public String unquoted() {
        String bare = text.substring(0, text.length() - comment().length());
        boolean quoted = bare.length() >= 2 && startsWithQuote(bare) && bare.endsWith(bare.substring(0, 1));
        if (!quoted) {
            return bare;
        }
        String quote = bare.substring(0, 1);
        return bare.substring(1, bare.length() - 1).replace(quote + quote, quote);
    }

    /**
     * The comment that ends this value, with the space before it. It begins at a {@code #} or {@code ;} outside quotes,
     * after a space and not before a digit: {@code Maze #2} and a lone {@code #} are values.
     */
    public String comment() {
        int closingQuote = startsWithQuote(text) ? closingQuote() : 0;
        for (int at = closingQuote + 1, end = at; at < text.length(); at++) {
            boolean numbered = at + 1 < text.length() && Character.isDigit(text.charAt(at + 1));
            if (end < at && "#;".indexOf(text.charAt(at)) >= 0 && !numbered) {
                return text.substring(end);
            }
            end = PlainText.isBlank(text.charAt(at)) ? end : at + 1;
        }
        return "";
    }

    /** The value to write so that {@link #unquoted()} gives {@code text} back. */
    public static String quotedIfNeeded(String text) {
        return startsWithQuote(text) || !new SourceLine(1, 1, text).comment().isEmpty()
                ? '"' + text.replace("\"", "\"\"") + '"'
                : text;
    }

    /** Where the quoted value ends, or 0 if it does not. A doubled quote belongs to the value. */
    private int closingQuote() {
        char quote = text.charAt(0);
        int at = text.indexOf(quote, 1);
        while (at >= 0 && at + 1 < text.length() && text.charAt(at + 1) == quote) {
            at = text.indexOf(quote, at + 2);
        }
        return Math.max(at, 0);
    }

    private static boolean startsWithQuote(String text) {
        return text.startsWith("\"") || text.startsWith("'");
    }

    /** A fault at the start. */
    public ParseError fault(String reason) {
        return fault(0, reason);
    }

    /** A fault at that index of the text. */
    public ParseError fault(int index, String reason) {
        return new ParseError(number, column + text.codePointCount(0, index), reason, false);
    }

    /** Gives the value, or turns an {@link IllegalArgumentException} from making it into a fault on this line. */
    public <T> T blame(Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException refusal) {
            throw new ParseError(number, column, String.valueOf(refusal.getMessage()), refusal instanceof UnknownName);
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
        if (keyEnd == 0 || at == text.length()) {
            return -1;
        }
        // Chinese and Japanese keyboards type the wide forms. After a word in those scripts, they are part of a title.
        boolean eastAsian = text.charAt(0) >= '\u2E80' && text.charAt(0) < '\uFF00';
        return (eastAsian ? ":=" : ":=：＝").indexOf(text.charAt(at)) >= 0 ? at : -1;
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < text.length() && PlainText.isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
