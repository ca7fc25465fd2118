package dev.snakekit.play.text;

import static dev.snakekit.play.view.Colour.channel;
import static dev.snakekit.play.view.Colour.distance;

import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.text.Display.Colours;
import dev.snakekit.play.view.Colour;
import org.jspecify.annotations.Nullable;

/** The pens of one theme on one display. */
final class TextPalette {
    /** The levels of red, green and blue in xterm's colour cube. */
    private static final int[] LEVELS = {0, 95, 135, 175, 215, 255};

    private final Theme theme;
    private final Display display;
    private final int[] colours = new int[ColourRole.values().length];
    private final int[] shades = new int[colours.length];
    private @Nullable TextPalette faded;

    TextPalette(Theme theme, Display display) {
        this(theme, display, 0);
    }

    private TextPalette(Theme theme, Display display, double fading) {
        this.theme = theme;
        this.display = display;
        for (ColourRole role : ColourRole.values()) {
            int rgb = Colour.mix(role.rgb(theme), ColourRole.PAGE.rgb(theme), fading);
            shades[role.ordinal()] = rgb;
            colours[role.ordinal()] = shown(rgb, ofSixteen(role, theme));
        }
    }

    private int shown(int rgb, int ofSixteen) {
        return switch (display.colours()) {
            case NONE -> Pen.DEFAULT;
            case SIXTEEN -> ofSixteen;
            case INDEXED -> nearest(rgb);
            case TRUE -> rgbOf(nearest(rgb)) == rgb ? nearest(rgb) : Pen.RGB + rgb;
        };
    }

    /** A colour as a {@link Pen} takes it. */
    int colour(ColourRole role) {
        return colours[role.ordinal()];
    }

    /** A colour that share of the way to another, or that one of sixteen where there are no more. */
    int mixed(ColourRole from, ColourRole to, double share, int ofSixteen) {
        return shown(Colour.mix(shades[from.ordinal()], shades[to.ordinal()], share), ofSixteen);
    }

    Theme theme() {
        return theme;
    }

    Display display() {
        return display;
    }

    Pen pen(ColourRole foreground, ColourRole background) {
        return new Pen(colours[foreground.ordinal()], colours[background.ordinal()], false, false);
    }

    /** Whether the two look alike here. */
    boolean same(ColourRole one, ColourRole other) {
        return colours[one.ordinal()] == colours[other.ordinal()];
    }

    /** The first if the display has Unicode, else the second. */
    String glyph(String unicode, String ascii) {
        return display.unicode() ? unicode : ascii;
    }

    /** These colours dimmed, for the board behind a menu. */
    TextPalette faded() {
        if (faded == null) {
            faded = theme.style() == Theme.Style.FLAT || display.colours() == Colours.NONE
                    ? this
                    : new TextPalette(theme, display, 0.7);
        }
        return faded;
    }

    /** As the user chooses these shades, only the hue is kept, and nothing takes the colour of its ground. */
    private static int ofSixteen(ColourRole role, Theme theme) {
        ColourRole ground = role.isOnBoard() ? ColourRole.FLOOR : ColourRole.PAGE;
        int rgb = (role.isGround() ? ground : role).rgb(theme);
        boolean isUsual = rgb == (role.isGround() ? ground : role).usualRgb(theme);
        int colour = isUsual ? role.usualOfSixteen(theme) : hue(rgb);
        if (role.isGround()) {
            return colour == 15 ? colour : colour % 8;
        }
        int behind = ofSixteen(ground, theme);
        boolean lost =
                colour == behind % 8 || colour == behind || (!isUsual && behind != 0 && colour % 8 == behind % 8);
        return !lost || role == ColourRole.DARKNESS ? colour : behind == 0 ? 8 : role.isOnLight(theme) ? 0 : 15;
    }

    private static int hue(int rgb) {
        int most = Math.max(channel(rgb, 16), Math.max(channel(rgb, 8), channel(rgb, 0)));
        int least = Math.min(channel(rgb, 16), Math.min(channel(rgb, 8), channel(rgb, 0)));
        if (most < 0x60 || least > 0xc8 || most - least < 0x20) {
            return most < 0x60 ? 0 : most < 0xa0 ? 8 : least > 0xc8 ? 15 : 7;
        }
        int colour = most > 0xe0 ? 8 : 0;
        for (int bit = 0; bit < 3; bit++) {
            colour |= 5 * (channel(rgb, 16 - 8 * bit) - least) > 3 * (most - least) ? 1 << bit : 0;
        }
        return colour;
    }

    /** The closer of the nearest colour in xterm's cube and the nearest on its grey ramp. */
    private static int nearest(int rgb) {
        int cube = 16 + 36 * level(channel(rgb, 16)) + 6 * level(channel(rgb, 8)) + level(channel(rgb, 0));
        int mean = (channel(rgb, 16) + channel(rgb, 8) + channel(rgb, 0)) / 3;
        int grey = 232 + Math.max(0, Math.min(23, (mean - 3) / 10));
        return distance(rgb, rgbOf(cube)) <= distance(rgb, rgbOf(grey)) ? cube : grey;
    }

    private static int level(int value) {
        return value < 48 ? 0 : Math.max(1, (value - 35) / 40);
    }

    /** The shade of a numbered colour from 16 up. */
    private static int rgbOf(int index) {
        if (index >= 232) {
            return 0x010101 * (8 + 10 * (index - 232));
        }
        int cube = index - 16;
        return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
    }
}
