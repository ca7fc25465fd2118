package dev.snakekit.core.format;

import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A level as a file gives it, unchecked. Each part keeps its place in the text, so that a refusal can point at it. */
public final class LevelDraft {
    // The formats' limits, which let a reader refuse a huge text early.
    static final int MAX_SIDE = 1024;
    static final int MAX_PORTALS = 1024;
    static final int MAX_STARTS = 64;

    /** Where a portal leads. */
    public record Exit(Point cell, SourceLine place) {}

    /** A start, with its heading counted clockwise from the top. */
    public record Head(Point cell, int heading, int length, SourceLine place) {}

    public String name = "";
    public String author = "";
    public boolean wraps;
    public int width;
    public int height;

    public int growth = 1;
    public long timeLimit;
    public int goal;
    public String chapter = "";
    public String intro = "";
    public List<Long> stars = List.of();
    public SourceLine starsPlace = SourceLine.FIRST;

    /** Each is a list for {@link VariantName#readAll}. */
    public final List<SourceLine> variants = new ArrayList<>();

    /** Where the map begins. */
    public SourceLine map = SourceLine.FIRST;

    public final List<Point> walls = new ArrayList<>();
    public final Map<Point, Exit> portals = new LinkedHashMap<>();
    public final List<Head> heads = new ArrayList<>();

    /** The earliest version of the format that can say all of it. */
    int version() {
        boolean briefed = !chapter.isEmpty() || !intro.isEmpty() || !stars.isEmpty();
        return !briefed && variants.isEmpty() && growth == 1 && timeLimit == 0 && goal == 0 ? 1 : 2;
    }

    /** Counts a row of a map whose rows must be equally wide. */
    void addRow(SourceLine row) {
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

    static void requireSize(SourceLine row, int width, int height) {
        if (Math.max(width, height) > MAX_SIDE) {
            throw row.fault("the board is too large: a side has at most " + MAX_SIDE + " cells");
        }
    }

    static ParseError unknownSymbol(SourceLine row, int index, String known) {
        row.requireUtf8();
        int symbol = row.text().codePointAt(index);
        String hex = Integer.toHexString(symbol).toUpperCase(Locale.ROOT);
        String shown = symbol > ' ' && symbol < 0x7F
                ? "'" + (char) symbol + "'"
                : "U+" + "0".repeat(Math.max(0, 4 - hex.length())) + hex;
        return row.fault(index, "unknown symbol " + shown + "; a map has " + known);
    }

    void addPortal(Point portal, Point exit, SourceLine place) {
        Exit earlier = portals.put(portal, new Exit(exit, place));
        if (earlier != null && !earlier.cell().equals(exit)) {
            throw place.fault("the portal at " + portal + " already leads to " + earlier.cell());
        }
        if (portals.size() > MAX_PORTALS) {
            throw place.fault("a level has at most " + MAX_PORTALS + " portal cells");
        }
    }

    void addHead(Point cell, int heading, int length, SourceLine place) {
        if (heads.size() == MAX_STARTS) {
            throw place.fault("a level has at most " + MAX_STARTS + " starts");
        }
        heads.add(new Head(cell, heading, length, place));
    }
}
