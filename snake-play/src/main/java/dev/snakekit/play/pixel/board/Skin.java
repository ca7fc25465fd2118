package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Direction;
import dev.snakekit.play.view.Colour;
import org.jspecify.annotations.Nullable;

/** The tables from which all segments of one snake are painted, at one size of cell. Compared by identity. */
final class Skin {
    /** The steps of shading from the spine to the side. */
    static final int SHADES = 64;

    /** The steps from the colour of the body to that of the neck, which is halfway to the head's. */
    static final int TINTS = 128;

    private static final int WAYS = Direction.values().length;

    final SnakeColours colours;
    final int size;

    /** How many rows below the snake its shadow falls. */
    final int drop;

    /** For each tint, from 0 up to and including {@link #TINTS}, its shades. */
    final int[] shades = new int[(TINTS + 1) * SHADES];

    private final @Nullable SpineMap[] spines = new SpineMap[WAYS * WAYS];

    Skin(SnakeColours colours, int size) {
        this.colours = colours;
        this.size = size;
        this.drop = colours.shadow() == 0 ? 0 : (int) Math.round(BodySegment.SHADOW * size);
        for (int tint = 0; tint <= TINTS; tint++) {
            int colour = Colour.blend(colours.body(), colours.head(), colours.flat() ? 0 : tint);
            int shine = colours.flat() ? 0 : 41;
            for (int shade = 0; shade < SHADES; shade++) {
                int white = shine - shine * shade * (shade + 1) / (SHADES * SHADES);
                shades[tint * SHADES + shade] = Colour.blend(colour, Colour.WHITE, white);
            }
        }
    }

    /**
     * A bend opens up as the head leaves it and straightens as the tail nears it, so that both ends pass through the
     * middle of every cell and never jump. Only then must it be measured afresh.
     */
    SpineMap spine(BodySegment segment) {
        Direction out = segment.out();
        Direction in = segment.toTail() < 0.001 ? out : segment.in();
        if (in != out && (segment.toHead() < 0.5 || segment.toTail() < 0.5)) {
            return new SpineMap(size, drop, in, out, Math.max(0, Math.min(0.5, segment.toHead())), segment.toTail());
        }
        int turn = in.ordinal() * WAYS + out.ordinal();
        SpineMap spine = spines[turn];
        if (spine == null) {
            spine = new SpineMap(size, drop, in, out, 0.5, 0.5);
            spines[turn] = spine;
        }
        return spine;
    }
}
