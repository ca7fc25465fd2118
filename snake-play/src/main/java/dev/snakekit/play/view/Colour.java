package dev.snakekit.play.view;

/** Arithmetic on colours, which are ints of the form 0xAARRGGBB. */
public final class Colour {
    public static final int WHITE = 0xffffffff;
    public static final int BLACK = 0xff000000;

    private Colour() {}

    /** The colour that lies this share of the way from one to the other, with the opacity of the first. */
    public static int mix(int from, int to, double share) {
        return blend(from, to, (int) (Math.max(0, Math.min(share, 1)) * 256));
    }

    /** As {@link #mix}, with a share from 0 to 256. Red and blue are worked out in one multiplication. */
    public static int blend(int from, int to, int share) {
        int rest = 256 - share;
        int redAndBlue = (from & 0xff00ff) * rest + (to & 0xff00ff) * share + 0x800080;
        int green = (from & 0xff00) * rest + (to & 0xff00) * share + 0x8000;
        return (from & 0xff000000) | (((redAndBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8);
    }

    public static int faded(int colour, double opacity) {
        int alpha = (int) Math.round((colour >>> 24) * Math.max(0, Math.min(opacity, 1)));
        return (alpha << 24) | (colour & 0xffffff);
    }

    /** How bright it looks, from 0 to 1. */
    public static double brightness(int colour) {
        return (0.3 * channel(colour, 16) + 0.59 * channel(colour, 8) + 0.11 * channel(colour, 0)) / 255;
    }

    /** Whether black is easier to read on it than white. */
    public static boolean isLight(int colour) {
        return brightness(colour) > 0.5;
    }

    /** The square of the distance between two colours in red, green and blue. */
    public static int distance(int colour, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = channel(colour, shift) - channel(other, shift);
            sum += difference * difference;
        }
        return sum;
    }

    /** The players' colours with a new first. If a rival is more like that than the old first was, it takes the old. */
    public static int[] withFirst(int[] players, int first) {
        int nearest = 0;
        for (int player = 1; player < players.length; player++) {
            if (distance(players[player], first) < distance(players[nearest], first)) {
                nearest = player;
            }
        }
        int[] changed = players.clone();
        changed[nearest] = players[0];
        changed[0] = first;
        return changed;
    }

    /** Red, green or blue, for a shift of 16, 8 or 0. */
    public static int channel(int colour, int shift) {
        return (colour >> shift) & 0xff;
    }

    public static int lighter(int colour, double share) {
        return mix(colour, WHITE, share);
    }

    public static int darker(int colour, double share) {
        return mix(colour, BLACK, share);
    }
}
