package dev.snakekit.core;

import dev.snakekit.core.text.Line;
import dev.snakekit.core.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the levels of GNOME Nibbles. */
final class NibblesReader {
    private static final int LENGTH = 5;

    /** The two sets of symbols for a tail, each in the order of {@link Direction}. */
    private static final String TAILS = "▲▶▼◀mpon";

    private record Mark(char symbol, Cell cell, Line place) {}

    private final LevelDraft draft = new LevelDraft();
    private final List<Mark> tails = new ArrayList<>();
    private final Map<Character, List<Mark>> warps = new TreeMap<>();

    private NibblesReader() {}

    static LevelDraft read(String text) {
        NibblesReader reader = new NibblesReader();
        reader.draft.wraps = true;
        Lines lines = new Lines(text);
        if (!lines.hasNext()) {
            throw lines.missing("the file is empty");
        }
        while (lines.hasNext()) {
            Line row = lines.next();
            reader.draft.addRow(row);
            for (int x = 0; x < row.text().length(); x++) {
                reader.readSymbol(row, x);
            }
        }
        reader.tails.forEach(reader::addStart);
        reader.warps.values().forEach(reader::addWarp);
        return reader.draft;
    }

    private void readSymbol(Line row, int x) {
        char symbol = row.text().charAt(x);
        Cell cell = new Cell(x, draft.height - 1);
        if ((symbol >= 'b' && symbol <= 'l') || (symbol >= '─' && symbol <= '╿')) {
            draft.walls.add(cell);
        } else if (TAILS.indexOf(symbol) >= 0) {
            // One start too many is enough for the draft to refuse.
            if (tails.size() <= LevelDraft.MAX_STARTS) {
                tails.add(new Mark(symbol, cell, row.from(x)));
            }
        } else if ((symbol >= 'Q' && symbol <= 'Z') || (symbol >= 'r' && symbol <= 'z')) {
            List<Mark> ends = warps.computeIfAbsent(Character.toUpperCase(symbol), letter -> new ArrayList<>());
            if (ends.size() == 2) {
                throw row.fault(x, "warp " + Character.toUpperCase(symbol) + " already has two ends");
            }
            ends.add(new Mark(symbol, cell, row.from(x)));
        } else if (".+a".indexOf(symbol) < 0) {
            throw LevelDraft.unknownSymbol(row, x, ". for floor, box-drawing characters for walls, starts and warps");
        }
    }

    private void addStart(Mark tail) {
        Direction heading = Direction.values()[TAILS.indexOf(tail.symbol()) % 4];
        Cell head = new Cell(
                Math.floorMod(tail.cell().x() + (LENGTH - 1) * heading.dx(), draft.width),
                Math.floorMod(tail.cell().y() + (LENGTH - 1) * heading.dy(), draft.height));
        draft.addStart(new Start(head, heading, LENGTH), tail.place());
    }

    private void addWarp(List<Mark> ends) {
        Mark first = ends.get(0);
        Mark last = ends.get(ends.size() - 1);
        if (!isEntrance(first) && !isEntrance(last)) {
            throw first.place().fault("exit " + first.symbol() + " has no warp that leads to it");
        }
        if (ends.size() == 1) {
            throw first.place()
                    .fault("warp " + first.symbol() + " has no other end; a warp to a random cell is not supported");
        }
        link(first, last);
        link(last, first);
    }

    private void link(Mark from, Mark to) {
        if (!isEntrance(from)) {
            return;
        }
        for (int dy = -1; dy <= 0; dy++) {
            for (int dx = -1; dx <= 0; dx++) {
                Cell exit = isEntrance(to) ? shifted(to.cell(), dx, dy) : to.cell();
                draft.addPortal(shifted(from.cell(), dx, dy), exit, from.place());
            }
        }
    }

    private static boolean isEntrance(Mark mark) {
        return Character.isUpperCase(mark.symbol());
    }

    private static Cell shifted(Cell cell, int dx, int dy) {
        return new Cell(cell.x() + dx, cell.y() + dy);
    }
}
