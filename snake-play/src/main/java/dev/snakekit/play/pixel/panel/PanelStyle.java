package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;

/**
 * Colours and sizes for everything but the board.
 *
 * @param unit the device pixels in one unit of layout, which grows with the screen's density and the window's size
 * @param smallestTarget the least side of anything to tap, in device pixels; 0 for a mouse
 */
public record PanelStyle(PixelPalette palette, double unit, int smallestTarget) {
    /** For a mouse. */
    public PanelStyle(PixelPalette palette, double unit) {
        this(palette, unit, 0);
    }

    /** Whether it is a phone's, where nothing shrinks to fit. */
    public boolean isForFingers() {
        return smallestTarget > 0;
    }

    /** A side of something to click or tap, in whole device pixels. */
    int target(double units) {
        return (int) Math.max(smallestTarget, Math.round(px(units)));
    }

    public double px(double units) {
        return units * unit;
    }

    /** The width of a thin line: whole pixels, so that it is sharp. */
    int hairline() {
        return (int) Math.max(1, Math.round(px(palette.isFlat() ? 2 : 1)));
    }

    TextStyle plain(double size) {
        return new TextStyle(px(size), false, palette.panel.text());
    }

    TextStyle quiet(double size) {
        return new TextStyle(px(size), false, palette.panel.quiet());
    }

    TextStyle strong(double size) {
        return strong(size, palette.panel.text());
    }

    TextStyle strong(double size, int colour) {
        return new TextStyle(px(size), true, colour);
    }

    /** A faint rounded rectangle behind something; in a flat palette, its outline. */
    Drawing backdrop(Rect box, double radius) {
        return palette.isFlat()
                ? new Drawing.RoundOutline(box, px(radius), Math.max(1, hairline() / 2), palette.panel.line())
                : new Drawing.RoundRect(box, px(radius), palette.tint());
    }
}
