package dev.snakekit.tui;

import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a frame as escape codes, in few bytes. Unlike Lanterna's screen, it remembers the cursor and the pen from one
 * frame to the next, moves by short steps, sets no colour that would not be seen, and draws a tick's few changes in a
 * cheap order.
 */
final class AnsiGrid implements TextGrid {
    private static final int UNKNOWN = -1000;
    private static final Pen PLAIN = new Pen(Pen.DEFAULT, Pen.DEFAULT, false, false);

    /** Choosing an order takes time in the square of this. */
    private static final int MOST_REORDERED = 24;

    /** Characters side by side in one pen, of which only the last may be of doubtful width. */
    private static final class Run {
        final int column;
        final int row;
        final Pen pen;
        final StringBuilder text = new StringBuilder();
        boolean blank;
        int end;

        Run(int column, int row, Pen pen) {
            this.column = column;
            this.row = row;
            this.pen = pen;
            this.blank = !pen.reverse();
        }
    }

    private final List<Run> runs = new ArrayList<>();
    private final StringBuilder frame = new StringBuilder();
    private int columns;
    private int cursorColumn = UNKNOWN;
    private int cursorRow;
    private @Nullable Pen current;

    /** Takes nothing for granted about the terminal, which is now this wide. */
    void reset(int columns) {
        this.columns = columns;
        cursorColumn = UNKNOWN;
        current = null;
    }

    @Override
    public void put(int column, int row, String glyph, int width, Pen pen) {
        Run run = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (run == null || run.row != row || run.end != column || !run.pen.equals(pen)) {
            run = new Run(column, row, pen);
            runs.add(run);
        }
        run.text.append(glyph);
        run.blank &= glyph.equals(" ");
        // Terminals differ on where the cursor stands after the last column, and on the width of rare characters.
        char first = glyph.charAt(0);
        boolean common = glyph.length() == 1 && (first < 0x530 || (first >= 0x2500 && first < 0x25fd));
        run.end = common && column + width < columns ? column + width : UNKNOWN;
    }

    /** What has been put since the last call. */
    String drain() {
        frame.setLength(0);
        for (int i = 0; i < runs.size(); i++) {
            if (runs.size() <= MOST_REORDERED) {
                Collections.swap(runs, i, cheapest(i));
            }
            Run run = runs.get(i);
            moveTo(run.column, run.row);
            current = switchTo(run.pen, run.blank);
            frame.append(run.text);
            cursorColumn = run.end;
            cursorRow = run.row;
        }
        runs.clear();
        return frame.toString();
    }

    /** Of the runs from that position on, the one that takes the fewest bytes to get ready for. */
    private int cheapest(int from) {
        int start = frame.length();
        int cheapest = from;
        int least = Integer.MAX_VALUE;
        for (int i = from; i < runs.size(); i++) {
            Run run = runs.get(i);
            moveTo(run.column, run.row);
            switchTo(run.pen, run.blank);
            if (frame.length() < least) {
                least = frame.length();
                cheapest = i;
            }
            frame.setLength(start);
        }
        return cheapest;
    }

    private void moveTo(int column, int row) {
        int across = column - cursorColumn;
        int down = row - cursorRow;
        if (cursorColumn == UNKNOWN || Math.abs(down) > 1 || (down != 0 && Math.abs(across) > 9)) {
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
    }

    /** Writes the change of pen, and returns the pen that the terminal then has. */
    private Pen switchTo(Pen wanted, boolean blank) {
        Pen before = current == null ? PLAIN : current;
        Pen pen = blank ? new Pen(before.foreground(), wanted.background(), before.bold(), false) : wanted;
        int start = frame.length();
        if (current == null) {
            frame.append(";0");
        }
        if (pen.bold() != before.bold()) {
            frame.append(pen.bold() ? ";1" : ";22");
        }
        if (pen.reverse() != before.reverse()) {
            frame.append(pen.reverse() ? ";7" : ";27");
        }
        if (pen.foreground() != before.foreground()) {
            colour(30, pen.foreground());
        }
        if (pen.background() != before.background()) {
            colour(40, pen.background());
        }
        if (frame.length() > start) {
            frame.replace(start, start + 1, "\033[").append('m');
        }
        return pen;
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
