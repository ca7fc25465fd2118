package dev.snakekit.core;

import dev.snakekit.core.format.LevelDraft;
import dev.snakekit.core.format.LevelReader;
import dev.snakekit.core.format.LevelWriter;
import dev.snakekit.core.format.NibblesReader;
import dev.snakekit.core.format.NsnakeReader;
import dev.snakekit.core.text.LevelFileName;
import dev.snakekit.core.text.ParseError;
import dev.snakekit.core.text.PlainText;
import java.util.List;
import java.util.Locale;

/**
 * A named board with the places where snakes begin. Immutable. The name and the author are safe to show: each is cut
 * to one line of 60 characters, with no control or direction-changing character.
 *
 * @param name what players call it
 * @param author who made it, or empty
 * @param board its size, edges, obstacles and portals
 * @param starts at least one; a game takes as many as it has players
 * @param modifiers the variants, growth, time limit and goal that it is played with
 * @param briefing its introduction and stars in a campaign
 */
public record Level(
        String name, String author, Board board, List<Start> starts, Modifiers modifiers, Briefing briefing) {
    /** The most characters in a level's text. */
    public static final int MAX_TEXT = 4 << 20;

    private static final int LONGEST_NAME = 60;

    /** Checks that there is a start. Whether the starts fit is checked when rules are built. */
    public Level {
        name = PlainText.of(name, LONGEST_NAME);
        author = PlainText.of(author, LONGEST_NAME);
        starts = List.copyOf(starts);
        if (starts.isEmpty()) {
            throw new IllegalArgumentException("a level needs a start");
        }
    }

    /** A level that adds nothing to the rules. */
    public Level(String name, String author, Board board, List<Start> starts) {
        this(name, author, board, starts, Modifiers.NONE, Briefing.NONE);
    }

    /** The five mazes, from the easiest to the hardest. Each is 40x30. */
    public static List<Level> builtIn() {
        return Mazes.ALL;
    }

    /**
     * Reads a level that can be played.
     *
     * @param fileName chooses the format: nSnake's for {@code .nsnake}, GNOME Nibbles' for {@code .gnl}, and otherwise
     *     Snakekit's own. It also names a level that has no name, and the file in messages. A {@code .txt} that an
     *     editor added after the extension is ignored.
     * @throws FormatException if the text is not such a level
     */
    public static Level read(String fileName, String text) {
        return read(fileName, text, Providers.builtIn());
    }

    /** As {@link #read(String, String)}, for a level that may name variants of your own. */
    public static Level read(String fileName, String text, Providers providers) {
        if (text.length() > MAX_TEXT) {
            throw new FormatException(fileName, "too large: a level has at most " + MAX_TEXT + " characters");
        }
        String file = LevelFileName.withoutTxt(
                fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1));
        int dot = file.lastIndexOf('.') > 0 ? file.lastIndexOf('.') : file.length();
        try {
            LevelDraft draft = switch (file.substring(dot).toLowerCase(Locale.ROOT)) {
                case ".nsnake" -> NsnakeReader.read(text);
                case ".gnl" -> NibblesReader.read(text);
                default -> LevelReader.read(text);
            };
            return LevelDrafts.toLevel(draft, file.substring(0, dot), providers);
        } catch (ParseError fault) {
            throw new FormatException(fileName, fault.line(), fault.column(), fault.reason(), fault.isNewer());
        }
    }

    /** This level as a {@code .level} file, which {@link #read} turns back into an equal level if it has a name. */
    public String toText() {
        return LevelWriter.write(LevelDrafts.toDraft(this));
    }
}
