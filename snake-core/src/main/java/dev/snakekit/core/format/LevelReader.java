package dev.snakekit.core.format;

import dev.snakekit.core.text.Fields;
import dev.snakekit.core.text.Lines;
import dev.snakekit.core.text.PlainText;
import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads Snakekit's own {@code .level} format. */
public final class LevelReader {
    /** The symbols of a head, clockwise from the top. */
    static final String HEADS = "^>v<";

    static final List<String> HEADINGS = List.of("up", "right", "down", "left");

    private static final int VERSION = 2;
    private static final List<String> KEYS_OF_VERSION_2 =
            List.of("variant", "growth", "time-limit", "goal", "chapter", "intro", "stars");
    private static final List<String> REPEATED_KEYS = List.of("portal", "start", "variant");
    private static final List<String> FREE_TEXT_KEYS = List.of("name", "author", "variant", "chapter", "intro");

    private final LevelDraft draft = new LevelDraft();
    private final Remarks remarks;
    private final Map<String, SourceLine> given = new HashMap<>();
    private final Map<Character, Digit> digits = new HashMap<>();
    private int length = 3;

    private record Digit(Point cell, SourceLine place, boolean paired) {}

    private LevelReader(int version) {
        remarks = new Remarks(version);
    }

    /** Throws {@code ParseError} if the text is not such a level. */
    public static LevelDraft read(String text) {
        LevelReader reader = new LevelReader(version(new Lines(text)));
        Lines lines = new Lines(text);
        reader.readMap(reader.readKeys(lines), lines);
        reader.remarks.requireNoRow(reader.draft.map, "below 'map:'");
        return reader.draft;
    }

    /** Comes first, as a later version may have keys that this one would call mistakes. */
    private static int version(Lines lines) {
        int version = 1;
        boolean aboveMap = true;
        while (lines.hasNext()) {
            SourceLine line = lines.next();
            if (line.key().equals("version")) {
                version = Math.max(version, new Fields(line.value()).requireVersion(VERSION));
            }
            aboveMap &= !line.key().equals("map");
            version = Math.max(version, aboveMap && KEYS_OF_VERSION_2.contains(line.key()) ? 2 : 1);
        }
        return version;
    }

    /** Returns the line {@code map:}. */
    private SourceLine readKeys(Lines lines) {
        while (lines.hasNext()) {
            SourceLine line = lines.next();
            String key = line.key();
            if (!key.isEmpty()) {
                readKey(key, line);
            } else {
                remarks.add(line);
            }
            if (key.equals("map")) {
                return line;
            }
        }
        throw lines.missing("there is no line 'map:' above the rows of the board");
    }

    private void readKey(String key, SourceLine line) {
        line.requireUtf8();
        SourceLine value = line.value();
        Fields fields = new Fields(value);
        SourceLine earlier = REPEATED_KEYS.contains(key) ? null : given.put(key, value);
        if (earlier != null && !earlier.text().equalsIgnoreCase(value.text())) {
            throw line.fault("'" + key + "' has another value on line " + earlier.number());
        }
        switch (key) {
            case "name" -> draft.name = value.unquoted();
            case "author" -> draft.author = value.unquoted();
            case "version" -> fields.word();
            case "edges" -> draft.wraps = fields.choice("walls", "wrap") == 1;
            case "length" -> length = length(fields);
            case "variant" -> addVariants(value);
            case "growth" -> draft.growth = (int) fields.number("the growth", 0, 1000);
            case "time-limit" -> draft.timeLimit = fields.number("the time limit in ticks", 0, Long.MAX_VALUE);
            case "goal" -> draft.goal = fields.count("the goal");
            case "chapter" -> draft.chapter = value.unquoted();
            case "intro" -> draft.intro = value.unquoted();
            case "stars" -> readStars(fields, value);
            case "portal" -> {
                Point portal = cell(fields);
                if (!fields.skip(">") && !fields.skip("->")) {
                    fields.word();
                    throw fields.expected("'>' and the exit, as in 'portal: 3,4 > 10,12'");
                }
                draft.addPortal(portal, cell(fields), value);
            }
            case "start" ->
                draft.addHead(cell(fields), fields.choice(HEADINGS.toArray(new String[0])), length(fields), value);
            case "map" -> {
                if (!value.text().isEmpty()) {
                    throw value.fault("the map begins on the line below 'map:'");
                }
            }
            default ->
                throw line.fault("unknown key " + PlainText.quote(key)
                        + "; the keys are name, author, edges, length, portal, start, variant, growth, time-limit, "
                        + "goal, chapter, intro, stars and version");
        }
        if (!FREE_TEXT_KEYS.contains(key)) {
            fields.end();
        }
    }

    private void addVariants(SourceLine value) {
        if (draft.variants.size() == VariantName.MAX_VARIANTS) {
            throw value.fault("a level has at most " + VariantName.MAX_VARIANTS + " variants");
        }
        draft.variants.add(value);
    }

    private void readStars(Fields fields, SourceLine value) {
        List<Long> stars = new ArrayList<>();
        do {
            stars.add(fields.number("the most ticks for a star", 1, Long.MAX_VALUE));
        } while (stars.size() < 2 && fields.hasNext());
        draft.stars = stars;
        draft.starsPlace = value;
    }

    private static Point cell(Fields fields) {
        return new Point(coordinate(fields, "x"), coordinate(fields, "y"));
    }

    private static int coordinate(Fields fields, String axis) {
        return (int) fields.number(axis, 0, LevelDraft.MAX_SIDE - 1);
    }

    private static int length(Fields fields) {
        return (int) fields.number("the length", 1, LevelDraft.MAX_SIDE);
    }

    private void readMap(SourceLine heading, Lines lines) {
        // Backticks end a level that was copied from a chat or a Markdown page.
        List<SourceLine> rows = MapRows.read(lines, heading.column() - 1, row -> {
            if (!row.key().isEmpty()) {
                throw row.fault("keys go above 'map:'");
            }
            return row.text().equals("```");
        });
        if (rows.isEmpty()) {
            throw heading.fault("the map has no rows");
        }
        for (SourceLine row : rows) {
            // An unknown symbol says more than the wrong width that it may also cause.
            for (int x = 0; x < Math.min(row.text().length(), LevelDraft.MAX_SIDE); x++) {
                readSymbol(row, x);
            }
            draft.addRow(row);
        }
        digits.forEach((symbol, digit) -> {
            if (!digit.paired()) {
                throw digit.place().fault("portal " + symbol + " has no partner: a digit stands twice on the map");
            }
        });
    }

    private void readSymbol(SourceLine row, int x) {
        char symbol = row.text().charAt(x);
        Point cell = new Point(x, draft.height);
        int head = HEADS.indexOf(Character.toLowerCase(symbol));
        if (symbol == '#') {
            draft.walls.add(cell);
        } else if (head >= 0) {
            if (draft.heads.stream().noneMatch(given -> given.cell().equals(cell) && given.heading() == head)) {
                draft.addHead(cell, head, length, row.from(x));
            }
        } else if (symbol >= '0' && symbol <= '9') {
            readDigit(symbol, cell, row.from(x));
        } else if (symbol != '.' && !Character.isSpaceChar(symbol)) {
            throw LevelDraft.unknownSymbol(row, x, "# for a wall, . for floor, ^ > v < for a head, and digits");
        }
    }

    private void readDigit(char symbol, Point cell, SourceLine place) {
        Digit first = digits.put(symbol, new Digit(cell, place, digits.containsKey(symbol)));
        if (first != null) {
            if (first.paired()) {
                throw place.fault("portal " + symbol + " already has two ends");
            }
            draft.addPortal(first.cell(), cell, first.place());
            draft.addPortal(cell, first.cell(), place);
        }
    }
}
