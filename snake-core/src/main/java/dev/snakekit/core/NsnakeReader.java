package dev.snakekit.core;

import dev.snakekit.core.text.Line;
import dev.snakekit.core.text.Lines;
import java.util.ArrayList;
import java.util.List;

/** Reads nSnake's levels. The outer ring of its grid is the edge, whatever is drawn there, and is left out. */
final class NsnakeReader {
    private static final int LENGTH = 3;

    private NsnakeReader() {}

    static LevelDraft read(String text) {
        LevelDraft draft = new LevelDraft();
        Lines lines = new Lines(text);
        while (lines.hasNext()) {
            Line line = lines.next();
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

    private static List<Line> rows(Lines lines) {
        List<Line> rows = new ArrayList<>();
        while (lines.hasNext()) {
            Line row = lines.next();
            if (row.text().equalsIgnoreCase("end")) {
                if (rows.size() < Board.MIN_SIDE + 2 || rows.get(0).text().length() < Board.MIN_SIDE + 2) {
                    throw row.fault("the grid is too small: it needs a ring around at least 2x2 cells");
                }
                return rows;
            }
            rows.add(row);
            LevelDraft.requireSize(row, row.text().length() - 2, rows.size() - 2);
        }
        throw lines.missing("there is no line 'end' below the grid");
    }

    private static void readGrid(List<Line> rows, LevelDraft draft) {
        draft.map = rows.get(0);
        draft.width = (int) draft.map.text().codePoints().count() - 2;
        draft.height = rows.size() - 2;
        Cell head = new Cell(0, 0);
        Line place = rows.get(1);
        for (int y = -1; y <= draft.height; y++) {
            Line row = rows.get(y + 1);
            int[] symbols = row.text().codePoints().limit(draft.width + 2L).toArray();
            for (int x = -1; x < symbols.length - 1; x++) {
                if (symbols[x + 1] == '@') {
                    head = new Cell(x, y);
                    place = new Line(row.number(), row.column() + x + 1, "@");
                } else if (symbols[x + 1] == '#' && x >= 0 && x < draft.width && y >= 0 && y < draft.height) {
                    draft.walls.add(new Cell(x, y));
                }
            }
        }
        int length = 1;
        while (length < LENGTH && head.x() >= length && !draft.walls.contains(new Cell(head.x() - length, head.y()))) {
            length++;
        }
        draft.addStart(new Start(head, Direction.RIGHT, length), place);
    }
}
