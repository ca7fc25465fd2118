package dev.snakekit.play.pixel.board;

import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import dev.snakekit.play.view.Colour;

/** A piece, drawn about as wide as a cell of this size. Each has an outline of its own, to be known without colour. */
public record IconSprite(Piece piece, double x, double y, double size, PixelPalette palette) implements Drawing {
    private static final int STALK = 0xff9a6234;
    private static final int LEAF = 0xff6fd648;
    private static final int LEAF_SHADE = 0xff1f8a34;
    private static final int SHINE = 0xb8ffffff;

    @Override
    public Rect bounds() {
        return Rect.around(x, y, 0.7 * size + 1);
    }

    @Override
    public void paint(Raster raster) {
        SpritePen pen = new SpritePen(raster, x, y, size);
        int colour = palette.of(piece);
        if (palette.isDots()) {
            DotMatrix.paint(raster, x, y, size, DotMatrix.of(piece), colour);
            return;
        }
        if (piece instanceof Item item) {
            new ItemArt(item, x, y, size, palette).paint(raster);
            return;
        }
        switch ((Icon) piece) {
            case FOOD -> apple(pen, colour);
            case CHERRIES -> cherries(pen, colour);
            case GRAPES -> grapes(pen, colour);
            case BANANA -> banana(new SpritePen(raster, x, y, size, -0.6), colour);
            case GEM -> gem(pen, colour);
            case STAR -> star(new SpritePen(raster, x, y + 0.03 * size, size), colour);
            case WALL ->
                BoardBackground.paintBlock(
                        raster, Rect.around(x, y, 0.42 * size), size, colour, palette.board.wallSide());
            case PORTAL -> new PortalSprite(x, y, 0.75 * size, 0, false, palette).paint(raster);
            case CRASH -> crash(pen, colour);
        }
    }

    private void apple(SpritePen pen, int red) {
        Shape half = Shape.path(0.13, 0, 0.115, 0.09, 0.07, 0.14);
        Shape apple = (u, v) -> half.distance(Math.abs(u), v) - 0.29;
        pen.fill((u, v) -> apple.distance(u, v - 0.07), 0.6, palette.board.shadow());
        pen.line(0.07, STALK, 0, -0.22, -0.05, -0.43);
        pen.fill(apple, 0.46, Colour.lighter(red, 0.16), Colour.darker(red, 0.19));
        pen.fillConvex(Shape.circle(0.26, -0.25, 0.25).within(Shape.circle(0.1, -0.55, 0.25)), 0.6, LEAF, LEAF_SHADE);
        pen.line(0.09, SHINE, -0.29, 0, -0.26, -0.09, -0.2, -0.145);
    }

    private static void cherries(SpritePen pen, int red) {
        pen.line(0.06, LEAF_SHADE, -0.22, 0.05, -0.1, -0.22, 0.1, -0.42, 0.16, -0.15, 0.22, 0.1);
        pen.fill(Shape.circle(0.26, -0.23, 0.22).within(Shape.circle(0.28, -0.51, 0.22)), 0.6, LEAF, LEAF_SHADE);
        berry(pen, -0.23, 0.17, 0.21, red);
        berry(pen, 0.22, 0.24, 0.21, red);
    }

    private static void grapes(SpritePen pen, int purple) {
        pen.line(0.07, LEAF_SHADE, 0, -0.2, 0.02, -0.38, 0.14, -0.46);
        for (int row = 2; row >= 0; row--) {
            for (int grape = 0; grape < 3 - row; grape++) {
                berry(pen, 0.26 * (grape - 1) + 0.13 * row, 0.235 * row - 0.16, 0.155, purple);
            }
        }
    }

    private static void berry(SpritePen pen, double x, double y, double radius, int colour) {
        pen.disc(x, y, radius, Colour.lighter(colour, 0.15), Colour.darker(colour, 0.3));
        pen.disc(x - 0.35 * radius, y - 0.35 * radius, 0.24 * radius, SHINE);
    }

    private static void banana(SpritePen pen, int yellow) {
        Shape banana = Shape.circle(0, -0.16, 0.45).minus(Shape.circle(0, -0.62, 0.66));
        pen.line(0.1, STALK, 0.41, -0.06, 0.45, -0.22);
        outlined(pen, banana.grown(0.02), yellow);
        pen.fill(banana.grown(-0.01).minus(Shape.circle(0, -0.34, 0.52)), 0.5, 0x50c07800);
        pen.disc(-0.44, -0.12, 0.045, STALK);
    }

    private static void gem(SpritePen pen, int blue) {
        outlined(pen, Shape.polygon(-0.24, -0.31, 0.24, -0.31, 0.43, -0.07, 0, 0.42, -0.43, -0.07), blue);
        pen.fill(Shape.polygon(-0.24, -0.31, 0.24, -0.31, 0.43, -0.07, -0.43, -0.07), 0.5, 0x60ffffff);
        pen.fill(Shape.polygon(0, -0.31, 0.17, -0.07, 0, 0.42, -0.17, -0.07), 0.5, 0x70ffffff);
        pen.fill(Shape.polygon(0.17, -0.07, 0.43, -0.07, 0, 0.42), 0.5, 0x40003c96);
    }

    private static void star(SpritePen pen, int gold) {
        outlined(pen, Shape.star(5, 0.42, 0.19).grown(0.04), gold);
        pen.line(0.06, SHINE, -0.22, -0.07, -0.09, -0.09, -0.03, -0.21);
    }

    private static void crash(SpritePen pen, int red) {
        Shape burst = Shape.star(8, 0.5, 0.27);
        pen.fill(burst.grown(0.06), 0.6, Colour.WHITE);
        pen.fill(burst, 0.5, red, Colour.darker(red, 0.2));
        pen.fill(Shape.star(8, 0.27, 0.14), 0.3, 0xffffe25a);
    }

    /** A pale thing needs a darker edge to stand out from a pale floor. */
    static void outlined(SpritePen pen, Shape shape, int colour) {
        pen.fill(shape.grown(0.035), 0.6, Colour.darker(colour, 0.42));
        pen.fill(shape, 0.5, Colour.lighter(colour, 0.3), Colour.darker(colour, 0.1));
    }
}
