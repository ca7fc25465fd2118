package dev.snakekit.play.pixel.raster;

import dev.snakekit.play.view.Colour;

/** A blurred copy of part of a raster. It is kept at a fraction of the size, which makes a wide blur cheap. */
public final class Blur {
    private final Rect area;
    private final int step;
    private final int columns;
    private final int rows;
    private int[] samples;

    /** Takes one sample for each square of this side, blurs them over a few squares, and lays the tint over them. */
    public Blur(Raster raster, Rect area, int step, int tint) {
        this.area = area;
        this.step = step;
        this.columns = area.width() / step + 2;
        this.rows = area.height() / step + 2;
        this.samples = new int[columns * rows];
        for (int i = 0; i < samples.length; i++) {
            int x = area.left() + i % columns * step;
            int y = area.top() + i / columns * step;
            int mean = Colour.blend(pair(raster, x, y - step / 4), pair(raster, x, y + step / 4), 128);
            samples[i] = Colour.blend(mean, tint, tint >>> 24);
        }
        for (int pass = 0; pass < 2; pass++) {
            samples = blurredAndFlipped(samples, columns, rows);
            samples = blurredAndFlipped(samples, rows, columns);
        }
    }

    private int pair(Raster raster, int x, int y) {
        int row = Math.max(area.top(), Math.min(y, area.bottom() - 1));
        int left = Math.max(area.left(), Math.min(x - step / 4, area.right() - 1));
        int right = Math.min(x + step / 4, area.right() - 1);
        return Colour.blend(raster.get(left, row), raster.get(right, row), 128);
    }

    /** Averages five neighbours along each row and transposes, so that a second call blurs the columns. */
    private static int[] blurredAndFlipped(int[] from, int width, int height) {
        int[] to = new int[from.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int redAndBlue = 0x20002;
                int green = 2;
                for (int near = x - 2; near <= x + 2; near++) {
                    int sample = from[y * width + (near < 0 ? 0 : near < width ? near : width - 1)];
                    redAndBlue += sample & 0xff00ff;
                    green += (sample >> 8) & 0xff;
                }
                to[x * height + y] = Colour.BLACK
                        | (((redAndBlue >> 16) / 5) << 16)
                        | ((green / 5) << 8)
                        | ((redAndBlue & 0xffff) / 5);
            }
        }
        return to;
    }

    /** Writes one row of the area at full size. */
    public void row(int y, int[] into) {
        int above = (y - area.top()) / step * columns;
        int down = (y - area.top()) % step * 256 / step;
        int left = Colour.blend(samples[above], samples[above + columns], down);
        for (int column = 1, x = 0; x < into.length; column++) {
            int right = Colour.blend(samples[above + column], samples[above + columns + column], down);
            for (int i = 0; i < step && x < into.length; i++) {
                into[x++] = left == right ? left : Colour.blend(left, right, i * 256 / step);
            }
            left = right;
        }
    }
}
