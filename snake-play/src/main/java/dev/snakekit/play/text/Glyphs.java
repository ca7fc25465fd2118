package dev.snakekit.play.text;

import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Icon;

/** The two characters and the pen of each thing on a board. No two things share their characters. */
final class Glyphs {
    /** The characters of each player's body. With Unicode the first player's is a solid line of blocks instead. */
    private static final String[] SKINS = {"[]", "oo", "//", "==", "++", "xx", "\\\\", "~~"};

    private Glyphs() {}

    static String glyphs(Icon icon, TextPalette palette) {
        return switch (icon) {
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

    static Pen pen(Icon icon, ColourRole ground, TextPalette palette) {
        return switch (icon) {
            case WALL ->
                palette.pen(
                        ColourRole.WALL, palette.same(ColourRole.FLOOR, ColourRole.CHEQUER) ? ground : ColourRole.SEAM);
            case PORTAL -> palette.pen(ColourRole.PORTAL, ground).bolder().reversed();
            case CRASH ->
                palette.pen(ColourRole.CRASH, ColourRole.HEAD).bolder().reversed();
            default -> palette.pen(ColourRole.of(icon), ground).bolder();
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
