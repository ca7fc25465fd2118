package dev.snakekit.play.text;

import dev.snakekit.play.view.LineBreaks;
import dev.snakekit.play.view.TextWidth;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Makes any text safe for a terminal, and cuts and wraps it in columns. */
final class PrintableText {
    private static final String PUNCTUATION = "×·•–—−‘’“”←→↑↓…★☆●○";
    private static final String ASCII_PUNCTUATION = "x-*---''\"\"<>^v~*.*-";

    private PrintableText() {}

    /** The text with nothing that could move the cursor or start an escape code, and only what the display has. */
    static String printable(String text, Display display) {
        if (text.chars().allMatch(character -> character >= ' ' && character <= '~')) {
            return text;
        }
        String normal = Normalizer.normalize(text, display.unicode() ? Normalizer.Form.NFC : Normalizer.Form.NFD);
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < normal.length(); i = normal.offsetByCodePoints(i, 1)) {
            int character = normal.codePointAt(i);
            boolean takesMarks =
                    display.unicode() && !safe.isEmpty() && !Character.isWhitespace(safe.charAt(safe.length() - 1));
            if (isInvisible(character) || (TextWidth.of(character) == 0 && !takesMarks)) {
                continue;
            }
            if (isUnprintable(character)) {
                safe.append('?');
            } else if (display.unicode() || character < 127) {
                safe.appendCodePoint(character);
            } else {
                int known = PUNCTUATION.indexOf(character);
                safe.append(known < 0 ? '?' : ASCII_PUNCTUATION.charAt(known));
            }
        }
        return safe.toString();
    }

    /** Joiners, direction marks and variation selectors change the width or order of their neighbours. */
    private static boolean isInvisible(int character) {
        return Character.getType(character) == Character.FORMAT || (character >= 0xfe00 && character <= 0xfe0f);
    }

    private static boolean isUnprintable(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default -> false;
        };
    }

    /** The length of the longest beginning that fits. */
    private static int fitting(String printable, int columns) {
        int end = 0;
        for (int used = 0; end < printable.length(); end = printable.offsetByCodePoints(end, 1)) {
            used += TextWidth.of(printable.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return end;
    }

    /** The text made printable and, if it is too wide, cut short with an ellipsis. */
    static String cut(String text, int columns, Display display) {
        String printable = printable(text, display);
        if (TextWidth.of(printable) <= columns) {
            return printable;
        }
        return columns < 1
                ? ""
                : printable.substring(0, fitting(printable, columns - 1)) + (display.unicode() ? "…" : "~");
    }

    /** Printable lines, broken within a word only if that is too long; none for empty text. */
    static List<String> wrap(String text, int columns, Display display) {
        String printable = printable(text, display).strip();
        List<String> lines = wrap(printable, columns);
        // Lines of like length look better centred than a long one above a single word.
        for (int narrower = columns - 1; lines.size() > 1 && narrower > columns / 2; narrower--) {
            List<String> evener = wrap(printable, narrower);
            if (evener.size() > lines.size()) {
                break;
            }
            lines = evener;
        }
        return lines;
    }

    private static List<String> wrap(String printable, int columns) {
        List<String> lines = new ArrayList<>();
        String rest = printable;
        while (!rest.isEmpty()) {
            int end = fitting(rest, Math.max(2, columns));
            int breakAt = end;
            while (breakAt > 0 && !LineBreaks.isAt(rest, breakAt)) {
                breakAt = rest.offsetByCodePoints(breakAt, -1);
            }
            end = breakAt > 0 ? breakAt : end;
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        return lines;
    }
}
