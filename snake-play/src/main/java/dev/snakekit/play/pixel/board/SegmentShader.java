package dev.snakekit.play.pixel.board;

import static dev.snakekit.play.pixel.board.SpineMap.ONE;

import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.view.Colour;

/**
 * Paints a {@link BodySegment}. Thickness and tint depend only on the place along the spine, so they are worked out
 * once for each place. Most pixels are then looked up, and only those near the outline are blended.
 */
final class SegmentShader {
    private static final double RADIUS = 0.385;
    private static final double TIP_RADIUS = 0.2;
    private static final double TAPER = BodySegment.SETTLED - 0.5;

    /** The binary places of {@link #toShade}. */
    private static final int PRECISION = 24;

    private final BodySegment segment;
    private final Skin skin;
    private final SpineMap spine;
    private final boolean marked;

    /** Where along the spine the tip of the tail is. */
    private final int tail;

    // For each place: the body's radius, and how far from the spine its pixels need no blending.
    private final int[] radii;
    private final int[] inside;

    // For each place: where its tint starts among the skin's shades, and what turns a distance into a shade.
    private final int[] tints;
    private final int[] toShade;

    SegmentShader(BodySegment segment) {
        this.segment = segment;
        this.skin = segment.skin();
        this.spine = skin.spine(segment);
        this.marked = skin.colours.hasRim() || !skin.colours.isPlain();
        int size = skin.size;
        this.tail = (int) (ONE * size * (0.5 - segment.toTail()));
        int head = (int) (ONE * size * (0.5 + segment.toHead()));
        this.radii = new int[size];
        this.inside = new int[size];
        this.tints = new int[size];
        this.toShade = new int[size];
        double taper = ONE * size * Math.max(1, Math.min(TAPER, 0.7 * (segment.toHead() + segment.toTail())));
        double neck = ONE * size * TAPER;
        for (int place = 0; place < size; place++) {
            int along = place * ONE + ONE / 2;
            int radius = (int) (ONE * size * (TIP_RADIUS + (RADIUS - TIP_RADIUS) * Ease.out((along - tail) / taper)));
            // The front needs no rounding off, as the head hides it.
            boolean bare = along > head || along < tail - radius - 2 * ONE;
            radii[place] = bare ? -ONE : radius;
            inside[place] = bare || marked || along < tail + ONE ? 0 : radius - ONE / 2;
            tints[place] = Skin.SHADES * (int) (Skin.TINTS * (1 - Ease.inOut((head - along) / neck)));
            toShade[place] = (Skin.SHADES << PRECISION) / (radius + 1);
        }
    }

    void paint(Raster raster, Rect area) {
        Rect cell = segment.bounds();
        for (int y = area.top(); y < area.bottom(); y++) {
            int first = (y - cell.top() + skin.drop) * skin.size + area.left() - cell.left();
            paintRow(raster.pixels(), raster.index(area.left(), y) - first, first, first + area.width());
        }
    }

    /** Paints a run of the spine's pixels, which lie that much further on in the raster's. */
    private void paintRow(int[] pixels, int offset, int first, int end) {
        int[] places = spine.place;
        int[] distances = spine.across;
        int[] shades = skin.shades;
        int[] inside = this.inside;
        int[] radii = this.radii;
        int[] tints = this.tints;
        int[] toShade = this.toShade;
        int toCaster = skin.drop * skin.size;
        for (int at = first; at < end; at++) {
            int place = places[at];
            int across = distances[at];
            if (across < inside[place]) {
                pixels[offset + at] = shades[tints[place] + ((across * toShade[place]) >> PRECISION)];
            } else if (across - radii[place] < ONE / 2
                    || distances[at - toCaster] - radii[places[at - toCaster]] < ONE / 2) {
                pixels[offset + at] = blended(at, pixels[offset + at]);
            }
        }
    }

    private int blended(int at, int beneath) {
        int place = spine.place[at];
        int across = distance(at);
        int coverage = radii[place] + ONE / 2 - across;
        int ground = beneath;
        if (coverage < ONE && skin.drop > 0) {
            int caster = at - skin.drop * skin.size;
            ground = cover(ground, skin.colours.shadow(), radii[spine.place[caster]] + ONE / 2 - distance(caster));
        }
        if (coverage <= 0) {
            return ground;
        }
        int colour = skin.shades[tints[place] + ((Math.min(across, radii[place]) * toShade[place]) >> PRECISION)];
        return cover(ground, marked ? mark(colour, spine.along[at], across, radii[place]) : colour, coverage);
    }

    private static int cover(int beneath, int colour, int coverage) {
        return coverage <= 0 ? beneath : coverage >= ONE ? colour : Colour.blend(beneath, colour, coverage);
    }

    /** From the spine or, beyond the tip of the tail, from that. */
    private int distance(int at) {
        int beyond = tail - spine.along[at];
        return beyond > 0 ? (int) Shape.length(beyond, spine.across[at]) : spine.across[at];
    }

    /** Adds the rim and the player's marking. */
    private int mark(int plain, int fromSide, int across, int radius) {
        SnakeColours colours = skin.colours;
        int colour = plain;
        if (colours.hasRim()) {
            colour =
                    cover(colour, colours.marking(), across - radius + (int) (ONE * (0.5 + skin.size * colours.rim())));
        }
        double along = (double) fromSide / (ONE * skin.size) - 0.5;
        double share = colours.isPlain() ? 0 : 0.5 - skin.size * colours.toMarking(along, RADIUS * across / radius);
        return cover(colour, colours.marking(), (int) (ONE * Ease.clamp(share) * Ease.clamp(segment.toTail() + along)));
    }
}
