package dev.snakekit.play.view;

/** Where a line of text may end: at a space or, in scripts that have none, beside a wide character. */
public final class LineBreaks {
    private static final String NEVER_FIRST = "，。、；：？！）】》」』”’…,.;:?!)%";
    private static final String NEVER_LAST = "（【《「『“‘(";

    private LineBreaks() {}

    /** Whether a line may end before that index, which lies between two code points or at the end. */
    public static boolean isAt(String text, int index) {
        if (index == text.length() || text.charAt(index) == ' ') {
            return true;
        }
        int before = text.codePointBefore(index);
        int after = text.codePointAt(index);
        return (TextWidth.of(before) == 2 || TextWidth.of(after) == 2)
                && TextWidth.of(after) > 0
                && NEVER_FIRST.indexOf(after) < 0
                && NEVER_LAST.indexOf(before) < 0;
    }
}
