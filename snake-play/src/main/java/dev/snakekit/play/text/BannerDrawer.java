package dev.snakekit.play.text;

import dev.snakekit.play.view.TextWidth;
import java.util.List;

/** A countdown's digit, drawn large; any other word goes on a badge. */
final class BannerDrawer {
    private static final String[] DIGITS = {
        "█▀█ ▄█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█",
        "█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█",
        "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀"
    };

    private BannerDrawer() {}

    /** Draws it in the middle of the board, or else clear of {@code kept}. */
    static void paint(TextCanvas canvas, TextPalette palette, String banner, Region board, List<Region> kept) {
        String text = PrintableText.cut(banner, canvas.columns(), palette.display());
        boolean large =
                palette.display().unicode() && text.length() == 1 && text.charAt(0) >= '0' && text.charAt(0) <= '9';
        String[] rows = {text};
        if (large) {
            int left = 4 * (text.charAt(0) - '0');
            rows = new String[DIGITS.length];
            for (int row = 0; row < rows.length; row++) {
                rows[row] = DIGITS[row].substring(left, left + 3);
            }
        }
        Region size = new Region(0, 0, TextWidth.of(rows[0]) + 6, rows.length + 2);
        Region clear = PanelDrawer.beside(size, board, kept, canvas.box(), true);
        Region box = clear == null ? size.centredIn(board) : clear;
        Pen pen = palette.pen(ColourRole.ACCENT, ColourRole.PANEL).bolder();
        canvas.fill(box, pen);
        canvas.frame(box, palette.glyph("╭─╮│╰─╯", "+-+|+-+"), palette.pen(ColourRole.OUTLINE, ColourRole.PANEL));
        for (int row = 0; row < rows.length; row++) {
            canvas.write(box.left() + 3, box.top() + 1 + row, rows[row], pen);
        }
    }
}
