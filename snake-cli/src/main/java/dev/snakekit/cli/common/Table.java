package dev.snakekit.cli.common;

import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Aligns cells by their width in a terminal, where a character may take two columns or none. */
public final class Table {
    private Table() {}

    /** A line for each row. The first {@code textColumns} are aligned left, and the rest, being figures, right. */
    public static List<String> lines(List<List<String>> rows, int textColumns) {
        int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], TextWidth.of(row.get(column)));
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - TextWidth.of(cell));
                line.add(column < textColumns ? cell + padding : padding + cell);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
