package dev.snakekit.play.pixel.raster;

import dev.snakekit.play.view.Colour;
import java.util.Arrays;
import java.util.List;

/**
 * Opaque pixels, row by row, and a clip: the part that may be painted. A pixel's colour never depends on the clip, so a
 * repainted part matches the picture around it.
 */
public final class Raster {
    private final int[] pixels;
    private final int stride;
    private final int origin;
    private final Rect clip;

    public Raster(int[] pixels, int width, int height) {
        this(pixels, width, 0, new Rect(0, 0, width, height));
    }

    private Raster(int[] pixels, int stride, int origin, Rect clip) {
        this.origin = origin;
        this.pixels = pixels;
        this.stride = stride;
        this.clip = clip;
    }

    public Rect clip() {
        return clip;
    }

    /** The same pixels, with the clip cut down to the box. */
    public Raster within(Rect box) {
        return new Raster(pixels, stride, origin, clip.intersection(box));
    }

    /** The same pixels and clip, in coordinates that are greater by this much. */
    public Raster moved(int dx, int dy) {
        return new Raster(pixels, stride, index(-dx, -dy), clip.moved(dx, dy));
    }

    /** The array itself, for a drawing that colours each pixel. It must keep to the clip. */
    public int[] pixels() {
        return pixels;
    }

    /** Where a pixel is in that array. */
    public int index(int x, int y) {
        return origin + y * stride + x;
    }

    /** Paints the drawings that reach into the clip, in order, on a plain ground. */
    public void paint(int ground, List<Drawing> drawings) {
        fill(clip, ground);
        for (Drawing drawing : drawings) {
            Rect bounds = drawing.bounds();
            if (bounds.overlaps(clip) && !bounds.isEmpty()) {
                drawing.paint(within(bounds));
            }
        }
    }

    public int get(int x, int y) {
        return pixels[index(x, y)];
    }

    /** Replaces a run of pixels, which must be in the clip. */
    public void set(int x, int y, int[] source, int from, int count) {
        System.arraycopy(source, from, pixels, index(x, y), count);
    }

    /** The pixels in the clip, row by row. */
    public int[] copy() {
        int[] copy = new int[clip.width() * clip.height()];
        for (int y = 0; y < clip.height(); y++) {
            System.arraycopy(pixels, index(clip.left(), clip.top() + y), copy, y * clip.width(), clip.width());
        }
        return copy;
    }

    /** Blends a {@link #copy} back in, by a share from 0 to 1. */
    public void restore(int[] copy, double share) {
        int weight = (int) (256 * share);
        for (int y = clip.top(), next = 0; y < clip.bottom(); y++) {
            for (int index = index(clip.left(), y); index < index(clip.right(), y); index++) {
                pixels[index] = Colour.blend(pixels[index], copy[next++], weight);
            }
        }
    }

    /** Lays a colour over a pixel, which must be in the clip, covering this share of it. */
    public void cover(int x, int y, int colour, double coverage) {
        if (coverage > 0) {
            int index = index(x, y);
            int share = share(colour, coverage);
            pixels[index] = share == 256 ? colour : Colour.blend(pixels[index], colour, share);
        }
    }

    public void fill(Rect box, int colour) {
        Rect area = clip.intersection(box);
        for (int y = area.top(); y < area.bottom() && !area.isEmpty(); y++) {
            if (y > area.top() && share(colour, 1) == 256) {
                set(area.left(), y, pixels, index(area.left(), area.top()), area.width());
            } else {
                span(y, area.left(), area.right(), colour);
            }
        }
    }

    public void fill(Rect bounds, Shape shape, int colour) {
        fill(bounds, shape, colour, colour);
    }

    /** Fills the part of a shape that is within the bounds, shading from one colour at their top to the other. */
    public void fill(Rect bounds, Shape shape, int topColour, int bottomColour) {
        Rect area = clip.intersection(bounds);
        for (int y = area.top(); y < area.bottom(); y++) {
            int colour = shade(bounds, y, topColour, bottomColour);
            int x = area.left();
            while (x < area.right()) {
                double distance = shape.distance(x + 0.5, y + 0.5);
                int end = x + Math.min(run(distance), area.right() - x);
                if (distance <= -0.5) {
                    span(y, x, end, colour);
                } else {
                    cover(x, y, colour, 0.5 - distance);
                }
                x = end;
            }
        }
    }

    /** The same for a shape that no row enters twice, which is quicker, as only its two edges must be found. */
    public void fillConvex(Rect bounds, Shape shape, int topColour, int bottomColour) {
        Rect area = clip.intersection(bounds);
        for (int y = area.top(); y < area.bottom(); y++) {
            int colour = shade(bounds, y, topColour, bottomColour);
            int first = paintEdge(shape, y, area.left(), area.right(), 1, colour);
            if (first < area.right()) {
                span(y, first, paintEdge(shape, y, area.right() - 1, first, -1, colour) + 1, colour);
            }
        }
    }

    /** Goes along a row up to the first pixel that is wholly inside, or else to the limit, and returns that place. */
    private int paintEdge(Shape shape, int y, int start, int limit, int way, int colour) {
        for (int x = start; (limit - x) * way > 0; ) {
            double distance = shape.distance(x + 0.5, y + 0.5);
            if (distance <= -0.5) {
                return x;
            }
            cover(x, y, colour, 0.5 - distance);
            x += way * run(distance);
        }
        return limit;
    }

    /** How many pixels, from one at this distance from an outline, are surely alike: all inside or all outside. */
    private static int run(double distance) {
        return 1 + (int) (Math.abs(distance) - 0.51);
    }

    /** The colour of a row, in shading from the top of the bounds to their bottom. */
    static int shade(Rect bounds, int y, int top, int bottom) {
        return top == bottom ? top : Colour.blend(top, bottom, (2 * (y - bounds.top()) + 1) * 128 / bounds.height());
    }

    /** Lays a colour over a run of pixels, which must be in the clip. */
    void span(int y, int from, int to, int colour) {
        int share = share(colour, 1);
        if (share == 256) {
            Arrays.fill(pixels, index(from, y), index(to, y), colour);
            return;
        }
        for (int index = index(from, y), end = index(to, y); index < end; index++) {
            pixels[index] = Colour.blend(pixels[index], colour, share);
        }
    }

    private static int share(int colour, double coverage) {
        int opacity = (colour >>> 24) + (colour >>> 31);
        return coverage >= 1 ? opacity : (int) (opacity * coverage + 0.5);
    }
}
