package dev.snakekit.play.pixel.board;

import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;

/** Lies over a ring and its food, and gives it the colour and the label that its pair has too. */
record PairLabel(double x, double y, double size, char label, PixelPalette palette) implements Drawing {
    @Override
    public Rect bounds() {
        return Rect.around(x, y, 0.7 * size + 1);
    }

    @Override
    public void paint(Raster raster) {
        if (palette.isDots()) {
            raster.fill(Rect.at(x - size / 2, y - size / 2, size, size), palette.board.floor());
            DotMatrix.paint(raster, x, y, size, TinyFont.dots(label), palette.onFloor());
            return;
        }
        int colour = PortalSprite.colourOf(label - '1');
        new Drawing.Ring(x, y, 0.58 * size, 0.12 * size, 1, colour).paint(raster);
        ItemArt.token(raster, x + 0.27 * size, y + 0.27 * size, size, 0.32, label, colour);
    }
}
