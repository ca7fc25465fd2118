package dev.snakekit.core;

import dev.snakekit.core.text.Line;
import dev.snakekit.core.text.Misread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a reader has found so far. Each part keeps its place in the text, so that a refusal can point at it. */
final class LevelDraft {
    static final int MAX_STARTS = 64;

    String name = "";
    String author = "";
    boolean wraps;
    int width;
    int height;

    /** Where the map begins. */
    Line map = Line.FIRST;

    final List<Cell> walls = new ArrayList<>();

    private final Map<Cell, Cell> exits = new LinkedHashMap<>();
    private final Map<Cell, Line> portalPlaces = new HashMap<>();
    private final List<Start> starts = new ArrayList<>();
    private final List<Line> startPlaces = new ArrayList<>();

    /** Counts a row of a map whose rows must be equally wide. */
    void addRow(Line row) {
        String text = row.text();
        int cells = text.codePointCount(0, text.length());
        if (height == 0) {
            map = row;
            width = cells;
        }
        if (cells != width) {
            throw row.fault(
                    text.offsetByCodePoints(0, Math.min(cells, width)),
                    "this row is " + cells + " cells wide, but the first is " + width);
        }
        requireSize(row, width, ++height);
    }

    static void requireSize(Line row, int width, int height) {
        if (Math.max(width, height) > Board.MAX_SIDE) {
            throw row.fault("the board is too large: a side has at most " + Board.MAX_SIDE + " cells");
        }
    }

    static Misread unknownSymbol(Line row, int index, String known) {
        int symbol = row.text().codePointAt(index);
        String shown = symbol > ' ' && symbol < 0x7F ? "'" + (char) symbol + "'" : String.format("U+%04X", symbol);
        return row.fault(index, "unknown symbol " + shown + "; a map has " + known);
    }

    void addPortal(Cell portal, Cell exit, Line place) {
        Cell earlier = exits.put(portal, exit);
        if (earlier != null && !earlier.equals(exit)) {
            throw place.fault("the portal at " + portal + " already leads to " + earlier);
        }
        if (exits.size() > Board.MAX_PORTALS) {
            throw place.fault("a level has at most " + Board.MAX_PORTALS + " portal cells");
        }
        portalPlaces.put(portal, place);
    }

    void addStart(Start start, Line place) {
        if (starts.size() == MAX_STARTS) {
            throw place.fault("a level has at most " + MAX_STARTS + " starts");
        }
        starts.add(start);
        startPlaces.add(place);
    }

    boolean hasStart(Cell head, Direction heading) {
        return starts.stream().anyMatch(start -> start.head().equals(head) && start.heading() == heading);
    }

    Level finish(String defaultName) {
        Board walled =
                map.blame(() -> Board.walled(width, height).withWrap(wraps).withWalls(walls));
        portalPlaces.forEach((portal, place) -> {
            if (walled.isWall(portal.x(), portal.y())) {
                throw place.fault("the portal at " + portal + " is on a wall");
            }
        });
        exits.forEach((portal, exit) -> {
            for (Cell cell : List.of(portal, exit)) {
                if (!walled.contains(cell.x(), cell.y())) {
                    throw portalPlaces
                            .getOrDefault(portal, map)
                            .fault(cell + " is off the " + width + "x" + height + " board; cells count from 0");
                }
            }
        });
        Board board = walled.withPortals(exits);
        if (starts.isEmpty()) {
            throw map.fault("the map has no start: draw a head, such as >, where the snake begins");
        }
        for (int count = 1; count <= starts.size(); count++) {
            List<Start> first = starts.subList(0, count);
            startPlaces.get(count - 1).blame(() -> Starts.cover(board, first));
        }
        Level named = new Level(name, author, board, starts);
        Level level = named.name().isEmpty() ? new Level(defaultName, author, board, starts) : named;
        startPlaces.get(0).blame(() -> Rules.builder().level(level).build());
        return level;
    }
}
