package dev.snakekit.core.format;

import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the rows of a map among its lines. A space at the end of a row, or a line of spaces, may be floor or only
 * layout. It is floor where the other rows show how wide the board is, and an error where nothing does.
 */
final class MapRows {
    private static final int MAX_LINES = 16 * LevelDraft.MAX_SIDE;

    /** Untrimmed, so each begins in column 1. */
    private final List<SourceLine> lines;

    /** The lines that have a symbol, trimmed. */
    private final List<SourceLine> drawn;

    // The indices of the leftmost symbol, and just after the rightmost.
    private int left = Integer.MAX_VALUE;
    private int right;

    // The lengths of the drawn lines, untrimmed.
    private int shortest = Integer.MAX_VALUE;
    private int longest;

    /** Whether the floor is drawn with dots alone. */
    private final boolean dotted;

    /** Whether the first and last rows are all wall, so that nothing above or below them can be reached. */
    private final boolean framed;

    private MapRows(List<SourceLine> lines, List<SourceLine> drawn) {
        this.lines = lines;
        this.drawn = drawn;
        for (SourceLine line : lines) {
            SourceLine row = line.trimmed();
            if (!row.text().isEmpty()) {
                left = Math.min(left, row.column() - 1);
                right = Math.max(right, row.column() - 1 + row.text().length());
                shortest = Math.min(shortest, line.text().length());
                longest = Math.max(longest, line.text().length());
            }
        }
        dotted = drawn.stream().anyMatch(row -> row.text().contains("."))
                && drawn.stream().noneMatch(row -> row.text().chars().anyMatch(PlainText::isBlank));
        framed = Stream.of(drawn.get(0), drawn.get(drawn.size() - 1))
                .allMatch(row -> isWall(row) && row.text().length() == right - left);
    }

    /**
     * Takes lines up to and including the first that {@code ends} accepts, and gives the rows before it.
     *
     * @param indentation that of the line above the map, so that the rows have at least as much
     */
    static List<SourceLine> read(Lines text, int indentation, Predicate<SourceLine> ends) {
        List<SourceLine> lines = new ArrayList<>();
        List<SourceLine> drawn = new ArrayList<>();
        for (text.keepSpaces(); text.hasNext(); ) {
            SourceLine line = text.next();
            SourceLine row = line.trimmed();
            if (ends.test(row)) {
                break;
            }
            if (!row.text().isEmpty()) {
                drawn.add(row);
                // An nSnake grid has a ring around the board.
                LevelDraft.requireSize(row, row.text().length() - 2, drawn.size() - 2);
            }
            if (lines.size() == MAX_LINES) {
                throw line.fault("the map is too large: it has at most " + MAX_LINES + " lines, blank ones included");
            }
            lines.add(line);
        }
        return drawn.isEmpty() ? drawn : new MapRows(lines, drawn).rows(indentation);
    }

    private List<SourceLine> rows(int indentation) {
        SourceLine doubtful =
                lines.stream().filter(this::mayHaveFloorAtAnEnd).findFirst().orElse(null);
        if (doubtful == null) {
            return drawn;
        }
        if (dotted || shortest != right || (left > indentation && !framed)) {
            throw ambiguous(doubtful);
        }
        List<SourceLine> rows = new ArrayList<>();
        for (SourceLine line : lines) {
            if (!line.trimmed().text().isEmpty() || mayHaveFloorAtAnEnd(line)) {
                if (line.text().length() < right) {
                    throw ambiguous(line);
                }
                rows.add(new SourceLine(line.number(), left + 1, line.text().substring(left, right)));
            }
        }
        return rows;
    }

    private boolean mayHaveFloorAtAnEnd(SourceLine line) {
        SourceLine row = line.trimmed();
        if (row.text().isEmpty()) {
            int length = line.text().length();
            // Spaces that follow every row say nothing, and a few more are a slip.
            boolean wide = dotted ? length == right : length - Math.max(0, shortest - right) > (left + right) / 2;
            boolean between = line.number() > drawn.get(0).number()
                    && line.number() < drawn.get(drawn.size() - 1).number();
            return wide && (between || !framed);
        }
        boolean inset = row.column() - 1 > left;
        // A row that is simply too short is for the format's reader to judge.
        return dotted
                ? inset && shortest == longest
                : inset || (shortest >= right && row.text().length() < right - left);
    }

    static boolean isWall(SourceLine row) {
        return row.text().chars().allMatch(symbol -> symbol == '#');
    }

    private static ParseError ambiguous(SourceLine line) {
        return line.fault("these spaces may be floor or only layout; at the edges of the map, write floor as '.'");
    }
}
