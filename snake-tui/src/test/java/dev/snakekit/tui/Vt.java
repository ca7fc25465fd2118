package dev.snakekit.tui;

import dev.snakekit.play.text.Pen;
import dev.snakekit.play.text.TextGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Enough of a terminal to show what a frame's bytes would look like. It refuses any code that it does not know. */
final class Vt implements TextGrid {
    private static final Pattern TOKEN = Pattern.compile("\033\\[([0-9;]*)([HCDm])|\033[DM]|\b|\\P{Cc}");

    private final String[][] cells;
    private int column;
    private int row;
    private int foreground;
    private int background;
    private boolean bold;
    private boolean reverse;

    Vt(int columns, int rows) {
        cells = new String[rows][columns];
    }

    /** How each cell looks; what cannot be seen, such as the foreground of a space, is left out. */
    List<List<String>> picture() {
        return Arrays.stream(cells)
                .<List<String>>map(line -> new ArrayList<>(Arrays.asList(line)))
                .toList();
    }

    @Override
    public void put(int column, int row, String glyph, int width, Pen pen) {
        cells[row][column] = glyph.equals(" ") && !pen.reverse() ? " " + pen.background() : glyph + pen;
    }

    void receive(String bytes) {
        Matcher token = TOKEN.matcher(bytes);
        for (int at = 0; at < bytes.length(); at = token.end()) {
            if (!token.region(at, bytes.length()).lookingAt()) {
                throw new AssertionError("unknown code at " + at + " of " + bytes.replace('\033', '^'));
            }
            if (token.group(2) != null) {
                String numbers = token.group(1).isEmpty() ? "0" : token.group(1);
                command(
                        token.group(2),
                        Arrays.stream(numbers.split(";")).map(Integer::valueOf).iterator());
                continue;
            }
            switch (token.group()) {
                case "\033D" -> row++;
                case "\033M" -> row--;
                case "\b" -> column--;
                default -> put(column++, row, token.group(), 1, new Pen(foreground, background, bold, reverse));
            }
        }
    }

    private void command(String letter, Iterator<Integer> numbers) {
        switch (letter) {
            case "H" -> {
                row = numbers.next() - 1;
                column = numbers.next() - 1;
            }
            case "C" -> column += numbers.next();
            case "D" -> column -= numbers.next();
            default -> {
                while (numbers.hasNext()) {
                    style(numbers.next(), numbers);
                }
            }
        }
    }

    private void style(int code, Iterator<Integer> rest) {
        if (code == 0) {
            foreground = Pen.DEFAULT;
            background = Pen.DEFAULT;
            bold = false;
            reverse = false;
        } else if (code == 1 || code == 22) {
            bold = code == 1;
        } else if (code == 7 || code == 27) {
            reverse = code == 7;
        } else if (code / 10 == 3 || code / 10 == 9) {
            foreground = colour(code, rest);
        } else {
            background = colour(code, rest);
        }
    }

    private static int colour(int code, Iterator<Integer> rest) {
        if (code % 10 == 8) {
            return rest.next() == 5 ? rest.next() : Pen.RGB + (rest.next() << 16) + (rest.next() << 8) + rest.next();
        }
        return code % 10 == 9 ? Pen.DEFAULT : code % 10 + (code >= 90 ? 8 : 0);
    }
}
