package dev.snakekit.play.text;

import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;

/** The two characters and the pen of each thing on a board. No two things share their characters. */
final class Glyphs {
    /** The characters of each player's body. With Unicode the first player's is a solid line of blocks instead. */
    private static final String[] SKINS = {"[]", "oo", "//", "==", "++", "xx", "\\\\", "~~"};

    private Glyphs() {}

    static String glyphs(Piece piece, TextPalette palette) {
        if (piece instanceof Item item) {
            return glyphs(item, palette);
        }
        return switch ((Icon) piece) {
            case FOOD -> palette.glyph("●'", "@'");
            case CHERRIES -> palette.glyph("●●", "%%");
            case GRAPES -> palette.glyph("♣♣", "&&");
            case BANANA -> "))";
            case GEM -> palette.glyph("◄►", "<>");
            case STAR -> palette.glyph("★★", "**");
            case WALL -> palette.glyph("▒▒", "##");
            case PORTAL -> "()";
            case CRASH -> "><";
        };
    }

    /** In ASCII an item is its own glyph and a sign of its shape; so it is in Unicode, if it is marked. */
    private static String glyphs(Item item, TextPalette palette) {
        String shape = switch (item.kind().shape()) {
            case BLOCK -> palette.glyph("▓▓", "##");
            case RUBBLE -> palette.glyph("▞▞", "::");
            case CRATE -> "[]";
            case LOCK -> palette.glyph("╓╖", "||");
            case KEY -> palette.glyph("o╖", "--");
            case ROTTEN -> palette.glyph("ø'", "''");
            case MINE -> palette.glyph("¤¤", "**");
            case FLAME -> palette.glyph("♠♠", "^^");
            case RING -> palette.glyph("«»", "))");
            case WINGS -> palette.glyph("≈≈", "~~");
            case ARROWS -> palette.glyph("↔↔", "==");
            case TARGET -> palette.glyph("××", "++");
            case STRIPES -> palette.glyph("╱╱", "//");
            case TOKEN -> "  ";
        };
        boolean ownGlyph = item.marked() || !palette.display().unicode() || shape.isBlank();
        return ownGlyph ? item.kind().glyph() + shape.substring(1) : shape;
    }

    /** Whether it looks like a piece of wall. */
    static boolean isWall(Item item) {
        return item.kind().shape() == ItemKind.Shape.BLOCK || item.kind().shape() == ItemKind.Shape.RUBBLE;
    }

    static Pen pen(Piece piece, ColourRole ground, TextPalette palette) {
        if (piece instanceof Item item) {
            Pen pen = palette.pen(ColourRole.of(item), ground);
            return switch (item.kind().shape()) {
                case BLOCK, RUBBLE, STRIPES -> pen;
                case CRATE, TOKEN, ROTTEN -> pen.bolder().reversed();
                default ->
                    item.kind().role() == ItemKind.Role.SOLID ? pen.bolder().reversed() : pen.bolder();
            };
        }
        return switch ((Icon) piece) {
            case WALL ->
                palette.pen(
                        ColourRole.WALL, palette.same(ColourRole.FLOOR, ColourRole.CHEQUER) ? ground : ColourRole.SEAM);
            case PORTAL -> palette.pen(ColourRole.PORTAL, ground).bolder().reversed();
            case CRASH ->
                palette.pen(ColourRole.CRASH, ColourRole.HEAD).bolder().reversed();
            default -> palette.pen(ColourRole.of(piece), ground).bolder();
        };
    }

    /** The head of one of several snakes: an arrow, and one character of its body to show whose it is. */
    static String head(Direction heading, int player, TextPalette palette) {
        String arrow = palette.glyph("▲►▼◄", "^>v<").substring(heading.ordinal(), heading.ordinal() + 1);
        String mark = player == 0 ? " " : SKINS[player % SKINS.length].substring(1);
        return heading == Direction.LEFT ? arrow + mark : mark + arrow;
    }

    /** A lone snake's head has eyes at the front. */
    static String head(Direction heading, TextPalette palette) {
        return switch (heading) {
            case UP -> palette.glyph("°°", "/\\");
            case RIGHT -> palette.glyph(" :", ":>");
            case DOWN -> palette.glyph("..", "\\/");
            case LEFT -> palette.glyph(": ", "<:");
        };
    }

    /** The head has a colour of its own, so that it is easy to find beside a long body. */
    static Pen headPen(TextPalette palette) {
        return palette.pen(ColourRole.HEAD, ColourRole.FLOOR).bolder().reversed();
    }

    /**
     * A segment, given which of its neighbours it joins. The solid line leaves the top and the right of its cell empty
     * unless it goes on that way, so that a coiled snake shows its path.
     */
    static String body(int player, boolean joinsUp, boolean joinsRight, TextPalette palette) {
        if (!isSolidLine(player, palette)) {
            return SKINS[player % SKINS.length];
        }
        if (joinsUp) {
            return joinsRight ? "██" : "█▌";
        }
        return joinsRight ? "▆▆" : "▆▖";
    }

    /** A double's segment: a double line or, in ASCII, half of its player's skin. */
    static String bodyOfDouble(int player, Segments.Bend bend, TextPalette palette) {
        boolean up = bend.joins(Direction.UP);
        boolean down = bend.joins(Direction.DOWN);
        String line =
                bend.joins(Direction.RIGHT) ? (up ? "╚═" : down ? "╔═" : "══") : up && down ? "║ " : up ? "╝ " : "╗ ";
        return palette.glyph(line, ":" + SKINS[player % SKINS.length].substring(1));
    }

    static Pen bodyPen(int player, ColourRole ground, TextPalette palette) {
        return isSolidLine(player, palette)
                ? palette.pen(ColourRole.FIRST_SNAKE, ground).bolder()
                : palette.pen(ColourRole.ofPlayer(player), ColourRole.FLOOR)
                        .bolder()
                        .reversed();
    }

    private static boolean isSolidLine(int player, TextPalette palette) {
        return player == 0 && palette.display().unicode();
    }
}
