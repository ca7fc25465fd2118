package dev.snakekit.play.pixel;

/**
 * Colours and sizes for everything but the board.
 *
 * @param unit the device pixels in one unit of layout, which grows with the screen's density and the window's size
 */
record Style(Palette palette, double unit) {
    double px(double units) {
        return units * unit;
    }

    /** The width of a thin line: whole pixels, so that it is sharp. */
    int hairline() {
        return (int) Math.max(1, Math.round(px(palette.isFlat() ? 2 : 1)));
    }

    Type plain(double size) {
        return new Type(px(size), false, palette.chrome.text());
    }

    Type quiet(double size) {
        return new Type(px(size), false, palette.chrome.quiet());
    }

    Type strong(double size) {
        return strong(size, palette.chrome.text());
    }

    Type strong(double size, int colour) {
        return new Type(px(size), true, colour);
    }

    /** A quiet plate behind something; without translucency, its outline. */
    Drawing well(Box box, double radius) {
        return palette.isFlat()
                ? new Drawing.Rim(box, px(radius), Math.max(1, hairline() / 2), palette.chrome.line())
                : new Drawing.Plate(box, px(radius), palette.wash());
    }
}
