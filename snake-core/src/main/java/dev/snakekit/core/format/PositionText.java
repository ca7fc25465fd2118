package dev.snakekit.core.format;

import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A position as text: rows of symbols, then lines for what they cannot show. {@code Game.toString} has the details. */
public final class PositionText {
    /** By the code of a cell, up to the snakes. */
    public static final String CONTENTS = ".#*$@";

    /** By direction. */
    public static final String HEADS = "^>v<";

    /** By direction. */
    public static final String SEGMENTS = "urdl";

    private static final String CELL = "(\\d{1,4}) *, *(\\d{1,4})";
    private static final Pattern SEAT = Pattern.compile(CELL + "|-");
    private static final Pattern EDGES = Pattern.compile("edges: *(wrap|walls)");
    private static final Pattern PORTAL = Pattern.compile("portal: *" + CELL + " *> *" + CELL);
    private static final Pattern PLAYERS = Pattern.compile("players:( *(" + SEAT + ")){1,8}");

    public final List<StringBuilder> rows = new ArrayList<>();
    public final Map<Point, Point> exits = new LinkedHashMap<>();
    public boolean wraps;

    /** Each player's head, which a dead one lacks. The list is empty if the heads are simply in reading order. */
    public final List<Optional<Point>> players = new ArrayList<>();

    private String symbols = CONTENTS + HEADS + SEGMENTS;

    /** Throws {@link IllegalArgumentException} for an unknown line or symbol, or rows of different widths. */
    public static PositionText read(String text, String itemGlyphs) {
        PositionText position = new PositionText();
        position.symbols += itemGlyphs;
        new Lines(text).forEachRemaining(line -> position.readLine(line.text()));
        return position;
    }

    private void readLine(String line) {
        Matcher edges = EDGES.matcher(line);
        Matcher portal = PORTAL.matcher(line);
        if (!line.contains(":")) {
            readRow(line);
        } else if (edges.matches()) {
            wraps = edges.group(1).equals("wrap");
        } else if (portal.matches()) {
            if (exits.put(point(portal, 1), point(portal, 3)) != null) {
                throw new IllegalArgumentException("the portal at " + cell(point(portal, 1)) + " has two exits");
            }
        } else if (PLAYERS.matcher(line).matches()) {
            for (Matcher seat = SEAT.matcher(line); seat.find(); ) {
                players.add(seat.group(1) == null ? Optional.empty() : Optional.of(point(seat, 1)));
            }
        } else {
            throw new IllegalArgumentException(
                    "expected 'edges: wrap', 'portal: X,Y > X,Y' or 'players: X,Y X,Y', not " + PlainText.quote(line));
        }
    }

    private void readRow(String row) {
        for (int x = 0; x < row.length(); x++) {
            if (symbols.indexOf(row.charAt(x)) < 0) {
                String symbol = PlainText.quote(row.substring(x, row.offsetByCodePoints(x, 1)));
                throw new IllegalArgumentException("the symbol " + symbol + " at " + cell(new Point(x, rows.size()))
                        + " is not one of " + symbols);
            }
        }
        if (!rows.isEmpty() && row.length() != rows.get(0).length()) {
            throw new IllegalArgumentException("the row at y = " + rows.size() + " has " + row.length()
                    + " cells, but the first has " + rows.get(0).length());
        }
        rows.add(new StringBuilder(row));
    }

    private static Point point(Matcher match, int group) {
        return new Point(Integer.parseInt(match.group(group)), Integer.parseInt(match.group(group + 1)));
    }

    /** The text that {@link #read} reads. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        rows.forEach(row -> text.append(row).append('\n'));
        text.append(wraps ? "edges: wrap\n" : "");
        exits.forEach((portal, exit) -> text.append("portal: " + portal + " > " + exit + "\n"));
        if (!players.isEmpty()) {
            text.append(players.stream()
                    .map(head -> head.map(Point::toString).orElse("-"))
                    .collect(Collectors.joining(" ", "players: ", "\n")));
        }
        return text.toString();
    }

    private static String cell(Point cell) {
        return "(" + cell.x() + ", " + cell.y() + ")";
    }
}
