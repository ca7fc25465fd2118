package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.play.pixel.raster.Shape;

/**
 * Where each pixel of a cell lies along and across a snake's spine, in 256ths of a pixel. Its rows start some way above
 * the cell, as shadows fall in from there.
 */
final class SpineMap {
    /** One pixel. */
    static final int ONE = 256;

    /** From the side where the spine enters. */
    final int[] along;

    /** The same in whole pixels, and never outside the cell. */
    final int[] place;

    final int[] across;

    private final int size;
    private final double half;

    /**
     * @param bend the radius of a turn, in cells
     * @param tip how far the tip of the tail is from the middle, in cells; from 0.5 on it does not shape the turn
     */
    SpineMap(int size, int rowsAbove, Direction in, Direction out, double bend, double tip) {
        this.size = size;
        this.half = ONE * size / 2.0;
        this.along = new int[size * (size + rowsAbove)];
        this.place = new int[along.length];
        this.across = new int[along.length];
        int inX = in.dx();
        int inY = in.dy();
        int outX = out.dx();
        int outY = out.dy();
        for (int y = -rowsAbove, pixel = 0; y < size; y++) {
            double down = ONE * (y + 0.5) - half;
            for (int x = 0; x < size; x++, pixel++) {
                double right = ONE * (x + 0.5) - half;
                double forward = right * inX + down * inY;
                double sideways = right * outX + down * outY;
                if (in == out) {
                    set(pixel, forward, down * inX - right * inY);
                } else if (tip < 0.5) {
                    followTip(pixel, forward, sideways, 2 * half * tip);
                } else {
                    followBend(pixel, forward, sideways, 2 * half * bend);
                }
            }
        }
    }

    private void followBend(int pixel, double forward, double sideways, double bend) {
        double past = forward + bend;
        double before = bend - sideways;
        if (past > 0 && before > 0) {
            set(pixel, bend * (past - before) / (past + before), Shape.length(past, before) - bend);
        } else if (past < before) {
            set(pixel, forward, sideways);
        } else {
            set(pixel, sideways, forward);
        }
    }

    /** In a bend that the tail is leaving, the spine is an arc from its tip to the middle of the exit side. */
    private void followTip(int pixel, double forward, double sideways, double tip) {
        double curve = (tip * tip + half * half) / (2 * tip);
        double fromCentre = Shape.length(forward + curve, half - sideways);
        double share = (half - sideways) * half / ((fromCentre + forward + curve) * tip);
        if (share < 1) {
            set(pixel, half - share * (half + tip), fromCentre - curve);
        } else {
            set(pixel, -tip, Shape.length(forward + tip, sideways));
        }
    }

    private void set(int pixel, double fromMiddle, double fromSpine) {
        int fromSide = (int) (half + fromMiddle);
        along[pixel] = fromSide;
        place[pixel] = Math.max(0, Math.min(size - 1, fromSide / ONE));
        across[pixel] = Math.abs((int) fromSpine);
    }
}
