package dev.snakekit.play.text;

import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.text.Display.Colours;
import org.jspecify.annotations.Nullable;

/** The pens of one theme on one display. */
final class TextPalette {
    /** The levels of red, green and blue in xterm's colour cube. */
    private static final int[] LEVELS = {0, 95, 135, 175, 215, 255};

    private final Theme theme;
    private final Display display;
    private final int[] colours = new int[ColourRole.values().length];
    private @Nullable TextPalette faded;

    TextPalette(Theme theme, Display display) {
        this(theme, display, 100);
    }

    private TextPalette(Theme theme, Display display, int percent) {
        this.theme = theme;
        this.display = display;
        for (ColourRole role : ColourRole.values()) {
            int rgb = mix(role.rgb(theme), ColourRole.PAGE.rgb(theme), percent);
            colours[role.ordinal()] = switch (display.colours()) {
                case NONE -> Pen.DEFAULT;
                case SIXTEEN -> role.ofSixteen(theme);
                case INDEXED -> nearest(rgb);
                case TRUE -> rgbOf(nearest(rgb)) == rgb ? nearest(rgb) : Pen.RGB + rgb;
            };
        }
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
            faded = theme == Theme.HIGH_CONTRAST || display.colours() == Colours.NONE
                    ? this
                    : new TextPalette(theme, display, 30);
        }
        return faded;
    }

    private static int mix(int rgb, int other, int percent) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = (channel(rgb, shift) * percent + channel(other, shift) * (100 - percent)) / 100;
            mixed |= channel << shift;
        }
        return mixed;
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

    private static int distance(int rgb, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = channel(rgb, shift) - channel(other, shift);
            sum += difference * difference;
        }
        return sum;
    }

    private static int channel(int rgb, int shift) {
        return (rgb >> shift) & 0xff;
    }
}
