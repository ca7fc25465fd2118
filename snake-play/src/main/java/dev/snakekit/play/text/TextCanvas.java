package dev.snakekit.play.text;

import dev.snakekit.play.view.TextWidth;
import java.util.Arrays;

/** The cells of the frame being drawn and of the last one, to find those that changed. Drawing outside is ignored. */
final class TextCanvas {
    /** Stands in the second column of a wide character. */
    private static final String COVERED = "";

    private final int columns;
    private final int rows;
    private final String[] glyphs;
    private final Pen[] pens;
    private final String[] shownGlyphs;
    private final Pen[] shownPens;

    TextCanvas(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.glyphs = new String[columns * rows];
        this.pens = new Pen[glyphs.length];
        this.shownGlyphs = new String[glyphs.length];
        this.shownPens = new Pen[glyphs.length];
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    Region box() {
        return new Region(0, 0, columns, rows);
    }

    void fill(Region box, Pen pen) {
        String blank = " ".repeat(box.width());
        for (int row = box.top(); row < box.bottom(); row++) {
            write(box.left(), row, blank, pen);
        }
    }

    /** Draws an outline from seven characters: the top's left, middle and right, the sides, and the bottom's three. */
    void frame(Region box, String parts, Pen pen) {
        for (int row = box.top(); row < box.bottom(); row++) {
            boolean rule = row == box.top() || row == box.bottom() - 1;
            for (int column = box.left(); column < box.right(); column++) {
                int along = column == box.left() ? 0 : column < box.right() - 1 ? 1 : 2;
                if (rule || along != 1) {
                    int part = !rule ? 3 : row == box.top() ? along : 4 + along;
                    write(column, row, parts.substring(part, part + 1), pen);
                }
            }
        }
    }

    void clear(Pen pen) {
        Arrays.fill(glyphs, " ");
        Arrays.fill(pens, pen);
    }

    /** Writes printable text, and returns the column after it. */
    int write(int column, int row, String text, Pen pen) {
        int next = column;
        int start = 0;
        while (start < text.length()) {
            int character = text.codePointAt(start);
            int end = start + Character.charCount(character);
            while (end < text.length() && TextWidth.of(text.codePointAt(end)) == 0) {
                end += Character.charCount(text.codePointAt(end));
            }
            int width = Math.max(1, TextWidth.of(character));
            if (row >= 0 && row < rows && next >= 0 && next + width <= columns) {
                set(row * columns + next, text.substring(start, end), width, pen);
            }
            next += width;
            start = end;
        }
        return next;
    }

    private void set(int cell, String glyph, int width, Pen pen) {
        // Half of a wide character cannot be shown.
        if (glyphs[cell].isEmpty()) {
            glyphs[cell - 1] = " ";
        }
        if (isCovered(cell + width)) {
            glyphs[cell + width] = " ";
        }
        glyphs[cell] = glyph;
        pens[cell] = pen;
        if (width == 2) {
            glyphs[cell + 1] = COVERED;
            pens[cell + 1] = pen;
        }
    }

    private boolean isCovered(int cell) {
        return cell < glyphs.length && glyphs[cell].isEmpty();
    }

    /** Sends what has changed. */
    void flush(TextGrid grid) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0, cell = row * columns; column < columns; column++, cell++) {
                if (glyphs[cell].equals(shownGlyphs[cell]) && pens[cell].equals(shownPens[cell])) {
                    continue;
                }
                shownGlyphs[cell] = glyphs[cell];
                shownPens[cell] = pens[cell];
                if (!glyphs[cell].isEmpty()) {
                    grid.put(column, row, glyphs[cell], isCovered(cell + 1) ? 2 : 1, pens[cell]);
                }
            }
        }
    }
}
