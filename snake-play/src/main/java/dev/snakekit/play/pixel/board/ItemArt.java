package dev.snakekit.play.pixel.board;

import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.view.Colour;

/** Paints a variant's item in its tone. What can be entered lies flat, and what cannot stands up and has a shadow. */
record ItemArt(Item item, double x, double y, double size, PixelPalette palette) {
    private static final int INK = 0xff1a1626;
    private static final int STEEL = 0xffb9c4d0;
    private static final int SHINE = 0xa0ffffff;

    void paint(Raster raster) {
        SpritePen pen = new SpritePen(raster, x, y, size);
        int colour = palette.of(item);
        switch (item.kind().shape()) {
            case BLOCK -> block(raster, Colour.mix(colour, palette.board.wall(), 0.45));
            case RUBBLE -> rubble(pen, colour);
            case CRATE -> crate(pen, Colour.mix(colour, 0xffb9783a, 0.7));
            case LOCK -> lock(pen, bright(colour));
            case KEY -> key(new SpritePen(raster, x, y, size, -0.7), bright(colour));
            case ROTTEN -> rotten(pen, bright(colour));
            case MINE -> mine(pen, colour);
            case FLAME -> flame(pen, colour);
            case RING -> ring(pen, colour);
            case WINGS -> wings(pen, colour);
            case ARROWS -> arrows(raster, colour);
            case TARGET -> target(pen, colour);
            case STRIPES -> stripes(raster, colour);
            case TOKEN -> token(raster, x, y, size, 0.44, item.kind().glyph(), bright(colour));
        }
        if (item.marked() && item.kind().shape() != ItemKind.Shape.TOKEN) {
            token(
                    raster,
                    x + 0.24 * size,
                    y + 0.24 * size,
                    size,
                    0.26,
                    item.kind().glyph(),
                    Colour.WHITE);
        }
    }

    /** The walls' colour is too dull for a small thing. */
    private int bright(int colour) {
        return item.kind().tone() == ItemKind.Tone.NEUTRAL ? Colour.mix(colour, STEEL, 0.6) : colour;
    }

    private void block(Raster raster, int colour) {
        Rect box = Rect.at(x - size / 2, y - size / 2, size, size).grown(-0.03 * size);
        int side = colour == palette.board.wall() ? palette.board.wallSide() : Colour.darker(colour, 0.35);
        BoardBackground.paintBlock(raster, box, size, colour, side);
    }

    private void rubble(SpritePen pen, int colour) {
        solid(
                pen,
                Shape.polygon(-0.38, -0.36, 0.02, -0.4, -0.1, -0.1, -0.4, -0.02).grown(0.04),
                colour);
        solid(
                pen,
                Shape.polygon(0.16, -0.38, 0.39, -0.32, 0.4, 0.08, 0.04, -0.08).grown(0.04),
                colour);
        solid(
                pen,
                Shape.polygon(-0.39, 0.13, -0.06, 0.04, 0.38, 0.23, 0.33, 0.36, -0.35, 0.36)
                        .grown(0.04),
                colour);
    }

    private void crate(SpritePen pen, int wood) {
        solid(pen, Shape.box(0, 0, 0.86, 0.84, 0.08), wood);
        pen.fill(Shape.box(0, 0, 0.6, 0.58, 0.02), 0.5, Colour.darker(wood, 0.42));
        pen.line(0.13, wood, -0.28, -0.27, 0.28, 0.27);
        pen.line(0.13, Colour.lighter(wood, 0.16), -0.28, 0.27, 0.28, -0.27);
    }

    private void lock(SpritePen pen, int colour) {
        solid(pen, Shape.box(0, -0.12, 0.5, 0.66, 0.25).outline(0.11), STEEL);
        solid(pen, Shape.box(0, 0.16, 0.74, 0.54, 0.11), colour);
        pen.disc(0, 0.1, 0.085, INK);
        pen.line(0.08, INK, 0, 0.12, 0, 0.28);
    }

    private void key(SpritePen pen, int colour) {
        Shape blade = Shape.path(-0.05, 0, 0.46, 0, 0.46, 0.17).plus(Shape.path(0.27, 0, 0.27, 0.14));
        Shape key = Shape.circle(-0.26, 0, 0.24).plus(blade.grown(0.055)).minus(Shape.circle(-0.28, 0, 0.11));
        IconSprite.outlined(pen, key, colour);
    }

    /** A skull with a stalk, so that it is never taken for an apple. */
    private void rotten(SpritePen pen, int colour) {
        pen.line(0.07, 0xff7a5a34, 0, -0.28, 0.05, -0.43, 0.17, -0.46);
        Shape skull = Shape.box(0, -0.05, 0.78, 0.6, 0.29).plus(Shape.box(0, 0.24, 0.46, 0.36, 0.1));
        solid(pen, skull, Colour.mix(colour, 0xff8a5cf0, 0.72));
        for (int side = -1; side <= 1; side += 2) {
            pen.disc(0.165 * side, -0.03, 0.115, INK);
            pen.disc(0.165 * side, -0.03, 0.04, 0xffc8ff5a);
            pen.line(0.05, INK, 0.075 * side, 0.27, 0.075 * side, 0.39);
        }
        pen.fill(Shape.polygon(0, 0.08, 0.055, 0.18, -0.055, 0.18), 0.3, INK);
    }

    private void mine(SpritePen pen, int colour) {
        int iron = palette.theme.hasLightFloor() ? 0xff434c5c : 0xff8794a8;
        Shape spikes = Shape.star(8, 0.45, 0.24).grown(0.02);
        pen.fill((u, v) -> spikes.distance(u, v - 0.06), 0.6, palette.board.shadow());
        pen.fill(spikes, 0.5, iron);
        pen.disc(0, 0, 0.31, iron, Colour.darker(iron, 0.55));
        pen.disc(0, 0, 0.17, INK);
        pen.disc(0, 0, 0.13, Colour.lighter(bright(colour), 0.25), bright(colour));
        pen.line(0.05, SHINE, -0.23, -0.08, -0.18, -0.17, -0.09, -0.23);
    }

    private static void flame(SpritePen pen, int colour) {
        Shape tongues = Shape.polygon(
                -0.33, 0.06, -0.28, -0.24, -0.14, -0.1, 0.05, -0.48, 0.17, -0.14, 0.29, -0.22, 0.33, 0.08);
        pen.fill(Shape.circle(0, 0.12, 0.34).plus(tongues).grown(0.02), 0.55, colour, Colour.darker(colour, 0.12));
        Shape core = Shape.circle(0, 0.23, 0.18).plus(Shape.polygon(-0.16, 0.15, 0.03, -0.14, 0.17, 0.17));
        pen.fill(core, 0.5, 0xffffc83a, 0xfffff3b0);
    }

    private void ring(SpritePen pen, int colour) {
        pen.disc(0, 0, 0.6, Colour.faded(colour, palette.isFlat() ? 0 : 0.22));
        pen.fill(Shape.circle(0, 0, 0.63).outline(0.09), 0.65, colour);
    }

    private static void wings(SpritePen pen, int colour) {
        Shape wing = Shape.path(0.2, 0, 0.6, -0.32)
                .plus(Shape.path(0.2, 0.04, 0.6, -0.12))
                .plus(Shape.path(0.2, 0.08, 0.54, 0.06))
                .grown(0.07);
        Shape pair = (u, v) -> wing.distance(Math.abs(u), v);
        pen.fill(pair.grown(0.03), 0.7, Colour.darker(colour, 0.3));
        pen.fill(pair, 0.7, Colour.WHITE, Colour.lighter(colour, 0.4));
    }

    private void arrows(Raster raster, int colour) {
        Shape arrow = Shape.arc(0.56, 0.68, 0.32).grown(0.04).plus(Shape.polygon(0, -0.7, 0.22, -0.54, -0.02, -0.4));
        for (int half = 0; half < 2; half++) {
            new SpritePen(raster, x, y, size, 0.7 + half * Math.PI).fill(arrow, 0.7, colour);
        }
    }

    private void target(SpritePen pen, int colour) {
        Shape square = Shape.box(0, 0, 0.9, 0.9, 0.14);
        int ink = palette.theme.hasLightFloor() ? Colour.darker(colour, 0.25) : colour;
        pen.fill(square, 0.5, Colour.faded(colour, palette.isFlat() ? 0 : 0.18));
        pen.fill(square.outline(0.07).minus((u, v) -> Math.min(Math.abs(u), Math.abs(v)) - 0.17), 0.5, ink);
        pen.line(0.11, ink, -0.18, -0.18, 0.18, 0.18);
        pen.line(0.11, ink, -0.18, 0.18, 0.18, -0.18);
    }

    /** They run on into the next cell. */
    private void stripes(Raster raster, int colour) {
        Rect cell = Rect.at(x - size / 2, y - size / 2, size, size);
        raster.fill(cell, Colour.faded(colour, palette.isFlat() ? 0 : 0.12));
        Shape bands = (u, v) -> 0.7 * (Math.abs(u + v - Math.rint(2 * (u + v)) / 2) - 0.1);
        new SpritePen(raster.within(cell), x, y, size)
                .fill(bands, 0.5, Colour.faded(colour, palette.isFlat() ? 1 : 0.5));
    }

    /** A disc with a glyph on it. Its radius is in cells of that size. */
    static void token(
            Raster raster, double centreX, double centreY, double size, double radius, char glyph, int colour) {
        IconSprite.outlined(new SpritePen(raster, centreX, centreY, size), Shape.circle(0, 0, radius), colour);
        double side = DotMatrix.SIDE * Math.max(1, Math.rint(1.25 * radius * size / DotMatrix.SIDE));
        Rect box = Rect.at(centreX - side / 2, centreY - side / 2, side, side);
        DotMatrix.paint(raster, box, 0, TinyFont.dots(glyph), INK);
    }

    private void solid(SpritePen pen, Shape shape, int colour) {
        pen.fill((u, v) -> shape.distance(u, v - 0.06), 0.6, palette.board.shadow());
        pen.fill(shape.grown(0.025), 0.6, Colour.darker(colour, 0.42));
        pen.fill(shape, 0.5, Colour.lighter(colour, 0.18), Colour.darker(colour, 0.12));
    }
}
