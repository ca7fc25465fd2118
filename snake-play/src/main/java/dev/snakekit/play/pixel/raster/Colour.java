package dev.snakekit.play.pixel.raster;

/** Arithmetic on colours, which are ints of the form 0xAARRGGBB. */
public final class Colour {
    public static final int WHITE = 0xffffffff;
    public static final int BLACK = 0xff000000;

    private Colour() {}

    /** The colour that lies this share of the way from one to the other, with the opacity of the first. */
    public static int mix(int from, int to, double share) {
        return blend(from, to, (int) (Ease.clamp(share) * 256));
    }

    /** As {@link #mix}, with a share from 0 to 256. Red and blue are worked out in one multiplication. */
    static int blend(int from, int to, int share) {
        int rest = 256 - share;
        int redAndBlue = (from & 0xff00ff) * rest + (to & 0xff00ff) * share + 0x800080;
        int green = (from & 0xff00) * rest + (to & 0xff00) * share + 0x8000;
        return (from & 0xff000000) | (((redAndBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8);
    }

    public static int faded(int colour, double opacity) {
        int alpha = (int) Math.round((colour >>> 24) * Ease.clamp(opacity));
        return (alpha << 24) | (colour & 0xffffff);
    }

    public static int lighter(int colour, double share) {
        return mix(colour, WHITE, share);
    }

    public static int darker(int colour, double share) {
        return mix(colour, BLACK, share);
    }
}
