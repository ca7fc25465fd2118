package dev.snakekit.play.view;

/** Keeps the selected row of a long list in sight. */
public final class Scrolling {
    private Scrolling() {}

    /** The first row to show, of {@code count} in room for {@code shown}: as near to {@code before} as can be. */
    public static int firstRow(int before, int selected, int shown, int count) {
        int reaching = Math.max(Math.min(before, selected), selected - shown + 1);
        return Math.max(0, Math.min(reaching, count - shown));
    }
}
