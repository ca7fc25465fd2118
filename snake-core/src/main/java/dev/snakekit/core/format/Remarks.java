package dev.snakekit.core.format;

import dev.snakekit.core.text.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The titles and comments around a map. One that looks like a key or a row is refused, as it was meant to count. */
final class Remarks {
    /** Enough of a line to judge it by, which keeps the patterns quick. */
    private static final int GLANCE = 200;

    private static final Pattern COMMENT = Pattern.compile("#|;|//|/\\*|<!--");

    /** A bullet, a number in a list, quotes, emphasis or an invisible character, before a key. */
    private static final String MARKS = "(?i)\\P{L}*+";

    private static final String COLON = "[^\\p{L}\\d:=：＝]*+[:=：＝]\\W*?";
    private static final String GAP = "[^\\p{L}\\d]++";
    private static final String END = "[^\\p{L}\\d#;]*+($|[#;])";

    /** A key's name before a colon, or any word or two before a colon and a value such as the keys have. */
    private static final Pattern MARKED_KEY = Pattern.compile(MARKS
            + "((name|author|edges|length|portal|start|version|map)" + COLON
            + "|\\p{L}++( \\p{L}++)?" + COLON + "(wrap|walls)" + END
            + "|(\\p{L}++ length|[a-z]++)" + COLON + "\\d++(\\s*,\\s*\\d|" + END + "))");

    private static final Pattern LACKS_COLON = Pattern.compile(MARKS
            + "(edges?" + GAP + "(wrap|walls)" + END
            + "|length" + GAP + "\\d++" + END
            + "|(portal|start)" + GAP + "\\d++\\s*,\\s*\\d"
            + "|(?-i:name|author)\\s)");

    /** A rule of version 2 with a value, which was meant to count even in a level that has no other. */
    private static final Pattern RULE_OF_VERSION_2 = Pattern.compile(MARKS
            + "((growth|goal|stars)" + COLON + "\\d"
            + "|((?-i:growth|goal|stars)|time\\W?limit)" + GAP + "\\d"
            + "|variants?" + COLON + "\\p{L}"
            + "|(?-i:variants?)" + GAP + "\\p{L}++($|[,:/]))");

    /** In version 1 these words may begin a title. */
    private static final Pattern KEY_OF_VERSION_2 = Pattern.compile(MARKS
            + "((variants?|growth|time\\W?limit|goal|stars|intro|chapter)" + COLON
            + "|(growth|time\\W?limit|goal|stars)" + GAP + "\\d"
            + "|(?-i:variants?)\\s)");

    private static final Pattern MAP_SYMBOLS = Pattern.compile("[#.^>v<@\\d ]+");
    private static final Pattern FLOOR_OR_WALL = Pattern.compile("#|\\.\\.|\\.[<>^@]|[<>^@]\\.");

    private final List<SourceLine> possibleRows = new ArrayList<>();
    private final int version;
    private boolean hasHashComment;

    Remarks(int version) {
        this.version = version;
    }

    void add(SourceLine line) {
        String text = line.text();
        if (MAP_SYMBOLS.matcher(text).matches()) {
            if (FLOOR_OR_WALL.matcher(text).find() && possibleRows.size() < LevelDraft.MAX_SIDE) {
                possibleRows.add(line);
            }
            return;
        }
        hasHashComment |= text.startsWith("#");
        String start = text.substring(0, Math.min(text.length(), GLANCE));
        if (COMMENT.matcher(start).lookingAt()) {
            return;
        }
        if (MARKED_KEY.matcher(start).lookingAt()) {
            line.requireUtf8();
            throw line.fault("this looks like a key: write it with nothing around it, as in 'edges: wrap', "
                    + "or begin a comment with #");
        }
        if ((version > 1 ? KEY_OF_VERSION_2 : RULE_OF_VERSION_2).matcher(start).lookingAt()) {
            throw line.fault("this looks like a key: write it as in 'variant: walls' or 'time-limit: 600', "
                    + "or begin a comment with #");
        }
        if (LACKS_COLON.matcher(start).lookingAt()) {
            throw line.fault("a key needs a colon after it, as in 'edges: wrap'");
        }
    }

    /** A line of map symbols is a lost row if it is as wide as the map, or shows a head and is no comment. */
    void requireNoRow(SourceLine firstRow, String where) {
        for (SourceLine line : possibleRows) {
            String text = line.text();
            boolean border = MapRows.isWall(line) && (hasHashComment || MapRows.isWall(firstRow));
            boolean head = !line.isComment() && text.chars().anyMatch(symbol -> "^><@".indexOf(symbol) >= 0);
            if (head || (text.length() == firstRow.text().length() && !border)) {
                throw line.fault("this looks like a row, but rows go " + where + "; begin a comment with ;");
            }
        }
    }
}
