package dev.snakekit.play.text;

import dev.snakekit.core.Direction;
import dev.snakekit.play.scene.Icon;

/** The two characters and the pen of each thing on a board. No two things share their characters. */
final class Sprites {
    /** The skin of each snake. With Unicode the first is a ribbon instead. */
    private static final String[] SKINS = {"[]", "oo", "//", "==", "++", "xx", "\\\\", "~~"};

    private Sprites() {}

    static String glyphs(Icon icon, Palette palette) {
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

    static Pen pen(Icon icon, Ink ground, Palette palette) {
        return switch (icon) {
            case WALL -> palette.pen(Ink.WALL, palette.same(Ink.FLOOR, Ink.CHEQUER) ? ground : Ink.SEAM);
            case PORTAL -> palette.pen(Ink.PORTAL, ground).bolder().reversed();
            case CRASH -> palette.pen(Ink.CRASH, Ink.HEAD).bolder().reversed();
            default -> palette.pen(Ink.of(icon), ground).bolder();
        };
    }

    /** Among several snakes a head is an arrow, which stands out from their skins, beside a mark of its own skin. */
    static String head(Direction heading, int player, Palette palette) {
        String arrow = palette.glyph("▲►▼◄", "^>v<").substring(heading.ordinal(), heading.ordinal() + 1);
        String mark = player == 0 ? " " : SKINS[player % SKINS.length].substring(1);
        return heading == Direction.LEFT ? arrow.concat(mark) : mark.concat(arrow);
    }

    /** A lone snake's head has eyes at the front. */
    static String head(Direction heading, Palette palette) {
        return switch (heading) {
            case UP -> palette.glyph("°°", "/\\");
            case RIGHT -> palette.glyph(" :", ":>");
            case DOWN -> palette.glyph("..", "\\/");
            case LEFT -> palette.glyph(": ", "<:");
        };
    }

    /** A colour of its own costs some bytes on each tick, but the eye finds the head at once beside a long body. */
    static Pen headPen(Palette palette) {
        return palette.pen(Ink.HEAD, Ink.FLOOR).bolder().reversed();
    }

    /**
     * A segment, given which of its neighbours it joins. The ribbon leaves the top and the right of its cell empty
     * unless it goes on that way, so that a coiled snake shows its path.
     */
    static String body(int player, boolean joinsUp, boolean joinsRight, Palette palette) {
        if (!isRibbon(player, palette)) {
            return SKINS[player % SKINS.length];
        }
        if (joinsUp) {
            return joinsRight ? "██" : "█▌";
        }
        return joinsRight ? "▆▆" : "▆▖";
    }

    /** Bold like the head, whose eyes need it, so that a tick need not switch it on and off. */
    static Pen bodyPen(int player, Ink ground, Palette palette) {
        return isRibbon(player, palette)
                ? palette.pen(Ink.FIRST_SNAKE, ground).bolder()
                : palette.pen(Ink.ofPlayer(player), Ink.FLOOR).bolder().reversed();
    }

    private static boolean isRibbon(int player, Palette palette) {
        return player == 0 && palette.display().unicode();
    }
}
