package dev.snakekit.core.format;

import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.List;

/** Reads nSnake's levels. The outer ring of its grid is the edge, whatever is drawn there, and is left out. */
public final class NsnakeReader {
    private static final int LENGTH = 3;

    private NsnakeReader() {}

    /** Throws {@code ParseError} if the text is not such a level. */
    public static LevelDraft read(String text) {
        LevelDraft draft = new LevelDraft();
        Lines lines = new Lines(text);
        while (lines.hasNext()) {
            SourceLine line = lines.next();
            if (line.text().equalsIgnoreCase("start")) {
                if (draft.height > 0) {
                    throw line.fault("a level has only one grid");
                }
                readGrid(rows(lines), draft);
            } else if (line.key().equals("name")) {
                draft.name = line.value().unquoted();
            } else if (line.key().equals("author")) {
                draft.author = line.value().unquoted();
            }
        }
        if (draft.height == 0) {
            throw lines.missing("there is no line 'start' above the grid");
        }
        return draft;
    }

    private static List<SourceLine> rows(Lines lines) {
        List<SourceLine> rows = new ArrayList<>();
        while (lines.hasNext()) {
            SourceLine row = lines.next();
            if (row.text().equalsIgnoreCase("end")) {
                if (rows.size() < 4 || rows.get(0).text().length() < 4) {
                    throw row.fault("the grid is too small: it needs a ring around at least 2x2 cells");
                }
                return rows;
            }
            rows.add(row);
            LevelDraft.requireSize(row, row.text().length() - 2, rows.size() - 2);
        }
        throw lines.missing("there is no line 'end' below the grid");
    }

    private static void readGrid(List<SourceLine> rows, LevelDraft draft) {
        draft.map = rows.get(0);
        draft.width = (int) draft.map.text().codePoints().count() - 2;
        draft.height = rows.size() - 2;
        Point head = new Point(0, 0);
        SourceLine place = rows.get(1);
        for (int y = -1; y <= draft.height; y++) {
            SourceLine row = rows.get(y + 1);
            int[] symbols = row.text().codePoints().limit(draft.width + 2L).toArray();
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
