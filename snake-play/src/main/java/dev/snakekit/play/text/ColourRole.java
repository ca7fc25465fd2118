package dev.snakekit.play.text;

import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.scene.Theme.Part;
import dev.snakekit.play.view.Colour;
import java.util.stream.IntStream;

/**
 * A colour by what it is for, with its usual shades. The shades of moving things are among xterm's 256, whose
 * escape codes are half as long as those of other colours.
 */
enum ColourRole {
    // Dark, light and high contrast; then dark and light on a terminal of sixteen colours.
    // The Linux console shows a background of 15 as 7, so the light theme draws nothing in 7.
    PAGE(0x121212, 0xe4e4e4, 0x000000, 0, 15),
    FLOOR(0x1c1c1c, 0xffffff, 0x000000, 0, 15),
    CHEQUER(0x262626, 0xeeeeee, 0x000000, 0, 15),
    WALL(0x566080, 0xa3adc2, 0xc6c6c6, 8, 8),
    SEAM(0x3a4156, 0xc3c9d4, 0x808080, 8, 8),
    PORTAL(0x875fff, 0xaf5fff, 0xaf00ff, 5, 5),
    FOOD(0xff5f5f, 0xff5f5f, 0xff5f5f, 9, 9),
    CHERRIES(0xff005f, 0xaf005f, 0xff005f, 13, 1),
    GRAPES(0xd787ff, 0x5f00af, 0xd787ff, 13, 12),
    BANANA(0xffff87, 0x878700, 0xffff87, 11, 6),
    GEM(0x5fd7ff, 0x005fd7, 0x00d7ff, 14, 12),
    STAR(0xffd700, 0xd7af00, 0xffd700, 11, 6),
    CRASH(0xff0000, 0xaf0000, 0xff0000, 1, 1),
    FIRST_SNAKE(0x5fd75f, 0x008700, 0x00ff00, 10, 2),
    SECOND_SNAKE(0x00afff, 0x0000d7, 0x00afff, 6, 4),
    THIRD_SNAKE(0xffd787, 0xff8700, 0xffaf00, 3, 3),
    FOURTH_SNAKE(0xd75faf, 0xaf00af, 0xff00ff, 12, 13),
    PRIZE(0xffd700, 0xaf8700, 0xffd700, 11, 4),
    DANGER(0xd75f00, 0xd75f00, 0xff8700, 1, 1),
    MAGIC(0xd787ff, 0x8700d7, 0xd787ff, 13, 5),
    GHOST(0x808080, 0x949494, 0x9e9e9e, 8, 8),
    DARKNESS(0x000000, 0x303030, 0x000000, 0, 0),
    HEAD(0xffffff, 0x000000, 0xffffff, 15, 0),
    TEXT(0xeeeeee, 0x1c1c1c, 0xffffff, 15, 0),
    QUIET(0xa6aec2, 0x5a6274, 0xd0d0d0, 7, 8),
    ACCENT(0x5fd75f, 0x00701c, 0xffff00, 10, 4),
    WARNING(0xffd75f, 0x9a4a00, 0xffff00, 11, 1),
    PANEL(0x2b3040, 0xfbfcf8, 0x000000, 0, 15),
    OUTLINE(0x6d789c, 0x8892a8, 0xffffff, 7, 8),
    BUTTON(0x3a4058, 0xdfe3ea, 0x000000, 0, 15);

    private final int dark;
    private final int light;
    private final int contrast;
    private final int darkOfSixteen;
    private final int lightOfSixteen;

    ColourRole(int dark, int light, int contrast, int darkOfSixteen, int lightOfSixteen) {
        this.dark = dark;
        this.light = light;
        this.contrast = contrast;
        this.darkOfSixteen = darkOfSixteen;
        this.lightOfSixteen = lightOfSixteen;
    }

    static ColourRole ofPlayer(int player) {
        return values()[FIRST_SNAKE.ordinal() + player % 4];
    }

    static ColourRole of(Piece piece) {
        if (piece instanceof Item item) {
            return switch (item.kind().tone()) {
                case NEUTRAL -> Glyphs.isWall(item) ? WALL : GHOST;
                case PRIZE -> PRIZE;
                case DANGER -> DANGER;
                case MAGIC -> MAGIC;
            };
        }
        return switch ((Icon) piece) {
            case FOOD -> FOOD;
            case CHERRIES -> CHERRIES;
            case GRAPES -> GRAPES;
            case BANANA -> BANANA;
            case GEM -> GEM;
            case STAR -> STAR;
            case WALL -> WALL;
            case PORTAL -> PORTAL;
            case CRASH -> CRASH;
        };
    }

    /** Whether it is drawn on the floor, and not on the background. */
    boolean isOnBoard() {
        return this != PAGE && compareTo(TEXT) < 0;
    }

    boolean isGround() {
        return this == PAGE || this == FLOOR || this == CHEQUER || this == PANEL || this == BUTTON;
    }

    /** Its shade where the theme has no say. */
    int usualRgb(Theme theme) {
        return isOnLight(theme) ? light : theme.style() == Theme.Style.FLAT ? contrast : dark;
    }

    int usualOfSixteen(Theme theme) {
        return isOnLight(theme) ? lightOfSixteen : darkOfSixteen;
    }

    boolean isOnLight(Theme theme) {
        return isOnBoard() ? theme.hasLightFloor() : theme.isLight();
    }

    /** The theme's colour for it, or a shade of one, or else the usual. */
    int rgb(Theme theme) {
        int usual = usualRgb(theme);
        return switch (this) {
            case PAGE -> theme.colour(Part.BACKGROUND).orElse(usual);
            case FLOOR -> theme.colour(Part.FLOOR).orElse(usual);
            case WALL -> theme.colour(Part.WALL).orElse(usual);
            case FOOD -> theme.colour(Part.FOOD).orElse(inStyle(theme, usual));
            case TEXT -> theme.colour(Part.TEXT).orElse(usual);
            case ACCENT -> theme.colour(Part.ACCENT).orElse(usual);
            case CHEQUER -> between(theme, FLOOR, HEAD, 0.05);
            case SEAM -> between(theme, WALL, FLOOR, 0.4);
            case QUIET -> between(theme, TEXT, PAGE, 0.15);
            case PANEL -> theme.colour(Part.BACKGROUND).orElse(usual);
            case BUTTON -> between(theme, PAGE, TEXT, 0.1);
            case OUTLINE -> between(theme, TEXT, PAGE, 0.45);
            case HEAD -> usual;
            case WARNING -> theme.style() == Theme.Style.DOTS ? TEXT.rgb(theme) : usual;
            case FIRST_SNAKE -> theme.colour(Part.SNAKE).orElse(usual);
            case SECOND_SNAKE, THIRD_SNAKE, FOURTH_SNAKE -> inStyle(theme, rival(theme));
            default -> inStyle(theme, usual);
        };
    }

    /** A mix of two others, if the theme has changed either. */
    private int between(Theme theme, ColourRole from, ColourRole to, double share) {
        boolean changed = from.rgb(theme) != from.usualRgb(theme) || to.rgb(theme) != to.usualRgb(theme);
        return changed ? Colour.mix(from.rgb(theme), to.rgb(theme), share) : usualRgb(theme);
    }

    private int rival(Theme theme) {
        int[] usual = IntStream.range(0, 4)
                .map(player -> ofPlayer(player).usualRgb(theme))
                .toArray();
        return Colour.withFirst(usual, FIRST_SNAKE.rgb(theme))[ordinal() - FIRST_SNAKE.ordinal()];
    }

    /** That colour or, where the style has only the snake's, a shade that keeps its place among the others. */
    private static int inStyle(Theme theme, int rgb) {
        double faint = theme.hasLightFloor() ? Colour.brightness(rgb) : 1 - Colour.brightness(rgb);
        return theme.style() == Theme.Style.DOTS
                ? Colour.mix(FIRST_SNAKE.rgb(theme), FLOOR.rgb(theme), 0.08 + 0.6 * faint)
                : rgb;
    }
}
