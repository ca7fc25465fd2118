package dev.snakekit.core.format;

import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads the levels of GNOME Nibbles. */
public final class NibblesReader {
    private static final int LENGTH = 5;

    /** The two sets of symbols for a tail, each clockwise from the top. */
    private static final String TAILS = "▲▶▼◀mpon";

    private record Mark(char symbol, Point cell, SourceLine place) {}

    private final LevelDraft draft = new LevelDraft();
    private final List<Mark> tails = new ArrayList<>();
    private final Map<Character, List<Mark>> warps = new TreeMap<>();

    private final List<Mark> randomWarps = new ArrayList<>();

    private NibblesReader() {}

    /** Throws {@code ParseError} if the text is not such a level. */
    public static LevelDraft read(String text) {
        NibblesReader reader = new NibblesReader();
        reader.draft.wraps = true;
        List<SourceLine> rows = MapRows.read(new Lines(text), 0, row -> false);
        if (rows.isEmpty()) {
            throw SourceLine.FIRST.fault("the file is empty");
        }
        for (SourceLine row : rows) {
            row.requireUtf8();
            reader.draft.addRow(row);
            for (int x = 0; x < row.text().length(); x++) {
                reader.readSymbol(row, x);
            }
        }
        reader.tails.forEach(reader::addStart);
        reader.warps.values().forEach(reader::addWarp);
        if (!reader.randomWarps.isEmpty()) {
            reader.addRandomWarps();
        }
        return reader.draft;
    }

    private void readSymbol(SourceLine row, int x) {
        char symbol = row.text().charAt(x);
        Point cell = new Point(x, draft.height - 1);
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
        int heading = TAILS.indexOf(tail.symbol()) % 4;
        int ahead = heading == 1 || heading == 2 ? LENGTH - 1 : 1 - LENGTH;
        Point head = heading % 2 == 0 ? shifted(tail.cell(), 0, ahead) : shifted(tail.cell(), ahead, 0);
        Point wrapped = new Point(Math.floorMod(head.x(), draft.width), Math.floorMod(head.y(), draft.height));
        draft.addHead(wrapped, heading, LENGTH, tail.place());
    }

    private void addWarp(List<Mark> ends) {
        Mark first = ends.get(0);
        Mark last = ends.get(ends.size() - 1);
        if (!isEntrance(first) && !isEntrance(last)) {
            throw first.place().fault("exit " + first.symbol() + " has no warp that leads to it");
        }
        if (ends.size() == 1) {
            randomWarps.add(first);
        } else {
            link(first, last);
            link(last, first);
        }
    }

    /** An entrance with no other end leads to a random cell, which the variant {@code warp} does. */
    private void addRandomWarps() {
        String cells = randomWarps.stream()
                .flatMap(warp -> square(warp.cell()).stream())
                .map(cell -> cell.x() + "x" + cell.y())
                .collect(Collectors.joining("+"));
        SourceLine place = randomWarps.get(0).place();
        draft.variants.add(new SourceLine(place.number(), place.column(), "warp/1:cells=" + cells));
    }

    /** A warp is marked on its bottom right cell. */
    private static List<Point> square(Point mark) {
        return List.of(shifted(mark, -1, -1), shifted(mark, 0, -1), shifted(mark, -1, 0), mark);
    }

    private void link(Mark from, Mark to) {
        if (!isEntrance(from)) {
            return;
        }
        for (Point cell : square(from.cell())) {
            Point lane = shifted(
                    to.cell(),
                    cell.x() - from.cell().x(),
                    cell.y() - from.cell().y());
            draft.addPortal(cell, isEntrance(to) ? lane : to.cell(), from.place());
        }
    }

    private static boolean isEntrance(Mark mark) {
        return Character.isUpperCase(mark.symbol());
    }

    private static Point shifted(Point cell, int dx, int dy) {
        return new Point(cell.x() + dx, cell.y() + dy);
    }
}
