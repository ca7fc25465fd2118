package dev.snakekit.core.text;

/** Makes text from a file safe to show. */
public final class PlainText {
    private static final int NON_JOINER = 0x200C;
    private static final int JOINER = 0x200D;

    private PlainText() {}

    /** One trimmed line of at most {@code limit} code points, with no control or direction-changing character. */
    public static String of(String text, int limit) {
        StringBuilder plain = new StringBuilder();
        for (int at = 0, kept = 0; at < text.length() && kept < limit; ) {
            int character = text.codePointAt(at);
            at += Character.charCount(character);
            boolean blank = isBlank(character);
            if (blank ? kept > 0 : isShown(character)) {
                plain.appendCodePoint(blank ? ' ' : character);
                kept++;
            }
        }
        return plain.toString().stripTrailing();
    }

    /** Whether a text is that short and has nothing to drop. Allocates nothing. */
    public static boolean isPlain(String text, int limit) {
        for (int at = 0; at < text.length(); at++) {
            if (!isShown(text.charAt(at))) {
                return false;
            }
        }
        return text.length() <= limit;
    }

    /** The start of {@code text} in quotes, for a message. */
    public static String quote(String text) {
        return "'" + of(text, 30) + (text.length() > 30 ? "...'" : "'");
    }

    /** Whether this is a space of any kind, such as the no-break ones that mail programs put in. */
    public static boolean isBlank(int character) {
        return character <= 0x7F
                ? character == ' ' || (character >= '\t' && character <= '\r')
                : Character.isSpaceChar(character);
    }

    private static boolean isShown(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE -> false;
            // Persian and Indic words need the joiners.
            case Character.FORMAT -> character == NON_JOINER || character == JOINER;
            default -> true;
        };
    }
}
