package dev.snakekit.core.format;

import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.SourceLine;
import java.util.List;

/** Reads nSnake's levels. The outer ring of its grid is the edge, whatever is drawn there, and is left out. */
public final class NsnakeReader {
    private static final int LENGTH = 3;

    private NsnakeReader() {}

    /** Throws {@code ParseError} if the text is not such a level. */
    public static LevelDraft read(String text) {
        LevelDraft draft = new LevelDraft();
        Remarks remarks = new Remarks(1);
        Lines lines = new Lines(text);
        while (lines.hasNext()) {
            SourceLine line = lines.next().trimmed();
            if (line.text().equalsIgnoreCase("start")) {
                if (draft.height > 0) {
                    throw line.fault("a level has only one grid");
                }
                readGrid(rows(line, lines), draft);
            } else if (line.key().isEmpty()) {
                remarks.add(line);
            } else {
                readKey(line, draft);
            }
        }
        if (draft.height == 0) {
            throw lines.missing("there is no line 'start' above the grid");
        }
        remarks.requireNoRow(draft.map, "between 'start' and 'end'");
        return draft;
    }

    private static void readKey(SourceLine line, LevelDraft draft) {
        switch (line.key()) {
            case "name" -> draft.name = freeText(line);
            case "author" -> draft.author = freeText(line);
            case "edges", "length", "portal", "start" ->
                throw line.fault("an nSnake level cannot set '" + line.key() + "'; a .level file can");
            default -> {
                // nSnake allows any other key, such as the date, and none changes the game.
            }
        }
    }

    private static String freeText(SourceLine line) {
        line.requireUtf8();
        return line.value().unquoted();
    }

    private static List<SourceLine> rows(SourceLine heading, Lines lines) {
        List<SourceLine> rows = MapRows.read(lines, heading.column() - 1, NsnakeReader::isEnd);
        if (!isEnd(lines.latest())) {
            throw lines.missing("there is no line 'end' below the grid");
        }
        if (rows.size() < 4 || cells(rows.get(0)) < 4) {
            throw lines.latest().fault("the grid is too small: it needs a ring around at least 2x2 cells");
        }
        int width = cells(rows.get(0));
        for (SourceLine row : rows) {
            if (row.text().contains("\t")) {
                throw row.fault(row.text().indexOf('\t'), "a tab has no fixed width; draw floor with spaces");
            }
            if (cells(row) > width) {
                throw row.fault("this row is " + cells(row) + " cells wide, but the first is " + width);
            }
        }
        return rows;
    }

    private static boolean isEnd(SourceLine line) {
        return line.text().equalsIgnoreCase("end");
    }

    private static int cells(SourceLine row) {
        return row.text().codePointCount(0, row.text().length());
    }

    private static void readGrid(List<SourceLine> rows, LevelDraft draft) {
        draft.map = rows.get(0);
        draft.width = cells(draft.map) - 2;
        draft.height = rows.size() - 2;
        Point head = new Point(0, 0);
        SourceLine place = rows.get(1);
        for (int y = -1; y <= draft.height; y++) {
            SourceLine row = rows.get(y + 1);
            int[] symbols = row.text().codePoints().toArray();
            for (int x = -1; x < symbols.length - 1; x++) {
                if (symbols[x + 1] == '@') {
                    head = new Point(x, y);
                    place = new SourceLine(row.number(), row.column() + x + 1, "@");
                } else if (symbols[x + 1] == '#' && x >= 0 && x < draft.width && y >= 0 && y < draft.height) {
                    draft.walls.add(new Point(x, y));
                }
            }
        }
        int length = 1;
        while (length < LENGTH && head.x() >= length && !draft.walls.contains(new Point(head.x() - length, head.y()))) {
            length++;
        }
        draft.addHead(head, LevelReader.HEADS.indexOf('>'), length, place);
    }
}
