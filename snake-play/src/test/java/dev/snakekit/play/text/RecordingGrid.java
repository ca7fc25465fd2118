package dev.snakekit.play.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.play.view.TextWidth;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A grid that tests can read, and that refuses what {@link TextGrid} promises never to put. */
final class RecordingGrid implements TextGrid {
    static final Display FULL = new Display(Display.Colours.TRUE, true);
    static final Display PLAIN = new Display(Display.Colours.NONE, false);

    final String[][] glyphs;
    final Pen[][] pens;
    int puts;

    RecordingGrid(int columns, int rows) {
        glyphs = new String[rows][columns];
        pens = new Pen[rows][columns];
    }

    @Override
    public void put(int column, int row, String glyph, int width, Pen pen) {
        if (glyph.isEmpty() || glyph.chars().anyMatch(Character::isISOControl)) {
            throw new AssertionError(
                    "not printable: " + Arrays.toString(glyph.chars().toArray()));
        }
        Arrays.fill(glyphs[row], column, column + width, "");
        glyphs[row][column] = glyph;
        pens[row][column] = pen;
        puts++;
    }

    String row(int row) {
        return String.join("", glyphs[row]);
    }

    /** The column and row of the first place that shows this text. */
    Region find(String text) {
        assertThat(toString()).contains(text);
        for (int row = 0; ; row++) {
            for (int column = 0; column < glyphs[row].length; column++) {
                String rest = String.join("", Arrays.copyOfRange(glyphs[row], column, glyphs[row].length));
                if (!glyphs[row][column].isEmpty() && rest.startsWith(text)) {
                    return new Region(column, row, TextWidth.of(text), 1);
                }
            }
        }
    }

    @Override
    public String toString() {
        return IntStream.range(0, glyphs.length).mapToObj(this::row).collect(Collectors.joining("\n"));
    }
}
