package dev.snakekit.play.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Makes any text safe for a terminal, and measures, cuts and wraps it in columns. */
final class Words {
    /** First and last of each range that terminals give two columns: East Asian scripts, and emoji. */
    private static final int[] WIDE = {
        0x1100, 0x115f, 0x231a, 0x231b, 0x2329, 0x232a, 0x23e9, 0x23ec, 0x23f0, 0x23f0, 0x23f3, 0x23f3, 0x25fd, 0x25fe,
        0x2614, 0x2615, 0x2648, 0x2653, 0x267f, 0x267f, 0x2693, 0x2693, 0x26a1, 0x26a1, 0x26aa, 0x26ab, 0x26bd, 0x26be,
        0x26c4, 0x26c5, 0x26ce, 0x26ce, 0x26d4, 0x26d4, 0x26ea, 0x26ea, 0x26f2, 0x26f3, 0x26f5, 0x26f5, 0x26fa, 0x26fa,
        0x26fd, 0x26fd, 0x2705, 0x2705, 0x270a, 0x270b, 0x2728, 0x2728, 0x274c, 0x274c, 0x274e, 0x274e, 0x2753, 0x2755,
        0x2757, 0x2757, 0x2795, 0x2797, 0x27b0, 0x27b0, 0x27bf, 0x27bf, 0x2b1b, 0x2b1c, 0x2b50, 0x2b50, 0x2b55, 0x2b55,
        0x2e80, 0xa4cf, 0xa960, 0xa97f, 0xac00, 0xd7a3, 0xf900, 0xfaff, 0xfe10, 0xfe6f, 0xff01, 0xff60, 0xffe0, 0xffe6,
        0x16fe0, 0x1b2ff, 0x1f004, 0x1f004, 0x1f0cf, 0x1f0cf, 0x1f18e, 0x1f19a, 0x1f200, 0x1faff, 0x20000, 0x3ffff
    };

    private static final String PUNCTUATION = "×·•–—−‘’“”←→↑↓…";
    private static final String ASCII_PUNCTUATION = "x-*---''\"\"<>^v~";

    private Words() {}

    /** The text with nothing that could move the cursor or start an escape code, and only what the display has. */
    static String printable(String text, Display display) {
        if (isPlainAscii(text)) {
            return text;
        }
        String normal = Normalizer.normalize(text, display.unicode() ? Normalizer.Form.NFC : Normalizer.Form.NFD);
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < normal.length(); i = normal.offsetByCodePoints(i, 1)) {
            int character = normal.codePointAt(i);
            boolean takesMarks =
                    display.unicode() && !safe.isEmpty() && !Character.isWhitespace(safe.charAt(safe.length() - 1));
            if (isInvisible(character) || (width(character) == 0 && !takesMarks)) {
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

    private static boolean isPlainAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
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

    /** The columns that a printable character takes: 0 for a combining mark. */
    static int width(int character) {
        if (character < 0x300 || (character >= 0x2500 && character < 0x25fd)) {
            return 1;
        }
        int type = Character.getType(character);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
            return 0;
        }
        for (int range = 0; range < WIDE.length && character >= WIDE[range]; range += 2) {
            if (character <= WIDE[range + 1]) {
                return 2;
            }
        }
        return 1;
    }

    static int width(String printable) {
        int width = 0;
        for (int i = 0; i < printable.length(); i = printable.offsetByCodePoints(i, 1)) {
            width += width(printable.codePointAt(i));
        }
        return width;
    }

    /** The length of the longest beginning that fits. */
    private static int fitting(String printable, int columns) {
        int end = 0;
        for (int used = 0; end < printable.length(); end = printable.offsetByCodePoints(end, 1)) {
            used += width(printable.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return end;
    }

    /** The text made printable and, if it is too wide, cut short with an ellipsis. */
    static String cut(String text, int columns, Display display) {
        String printable = printable(text, display);
        if (width(printable) <= columns) {
            return printable;
        }
        return columns < 1
                ? ""
                : printable.substring(0, fitting(printable, columns - 1)).concat(display.unicode() ? "…" : "~");
    }

    /** Printable lines, broken at spaces where there are any; none for empty text. */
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
            int space = end == rest.length() ? -1 : rest.lastIndexOf(' ', end);
            end = space > 0 ? space : end;
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        return lines;
    }
}
