package dev.snakekit.tui;

import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextGrid;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a frame as escape codes, in few bytes. Unlike Lanterna's screen, it remembers the cursor and the pen from one
 * frame to the next, moves by short steps, and sets no colour that would not be seen.
 */
final class AnsiGrid implements TextGrid {
    private static final int UNKNOWN = -1000;
    private static final Pen PLAIN = new Pen(Pen.DEFAULT, Pen.DEFAULT, false, false);

    private final StringBuilder frame = new StringBuilder();
    private int columns;
    private int cursorColumn = UNKNOWN;
    private int cursorRow = UNKNOWN;
    private @Nullable Pen current;

    /** Takes nothing for granted about the terminal, which is now this wide. */
    void reset(int columns) {
        this.columns = columns;
        cursorRow = UNKNOWN;
        current = null;
    }

    /** What has been put since the last call. */
    String drain() {
        String text = frame.toString();
        frame.setLength(0);
        return text;
    }

    @Override
    public void put(int column, int row, String glyph, int width, Pen pen) {
        moveTo(column, row);
        use(pen, glyph.equals(" ") && !pen.reverse());
        frame.append(glyph);
        cursorColumn += width;
        // Terminals differ on where the cursor stands after the last column, and on the width of rare characters.
        char first = glyph.charAt(0);
        boolean common = glyph.length() == 1 && (first < 0x530 || (first >= 0x2500 && first < 0x25fd));
        if (cursorColumn >= columns || !common) {
            cursorRow = UNKNOWN;
        }
    }

    private void moveTo(int column, int row) {
        int across = column - cursorColumn;
        int down = row - cursorRow;
        if (down != 0 && (Math.abs(down) > 1 || across > 0 || across < -4)) {
            frame.append("\033[").append(row + 1).append(';').append(column + 1).append('H');
        } else {
            // A plain line feed would also return the cursor to the left.
            frame.append(down == 0 ? "" : down > 0 ? "\033D" : "\033M");
            if (across > 0 || across < -4) {
                frame.append("\033[").append(Math.abs(across)).append(across > 0 ? 'C' : 'D');
            } else {
                frame.append("\b\b\b\b", 0, -across);
            }
        }
        cursorColumn = column;
        cursorRow = row;
    }

    private void use(Pen wanted, boolean blank) {
        if (current == null) {
            frame.append("\033[m");
            current = PLAIN;
        }
        Pen pen = blank ? new Pen(current.foreground(), wanted.background(), current.bold(), false) : wanted;
        int start = frame.length();
        if (pen.bold() != current.bold()) {
            frame.append(pen.bold() ? ";1" : ";22");
        }
        if (pen.reverse() != current.reverse()) {
            frame.append(pen.reverse() ? ";7" : ";27");
        }
        if (pen.foreground() != current.foreground()) {
            colour(30, pen.foreground());
        }
        if (pen.background() != current.background()) {
            colour(40, pen.background());
        }
        if (frame.length() > start) {
            frame.replace(start, start + 1, "\033[").append('m');
            current = pen;
        }
    }

    /** The base is 30 for the foreground and 40 for the background. */
    private void colour(int base, int colour) {
        frame.append(';');
        if (colour == Pen.DEFAULT) {
            frame.append(base + 9);
        } else if (colour < 16) {
            frame.append(colour < 8 ? base + colour : base + 60 + colour - 8);
        } else if (colour < Pen.RGB) {
            frame.append(base + 8).append(";5;").append(colour);
        } else {
            frame.append(base + 8).append(";2");
            for (int shift = 16; shift >= 0; shift -= 8) {
                frame.append(';').append((colour >> shift) & 0xff);
            }
        }
    }
}
