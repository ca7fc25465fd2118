package dev.snakekit.play.pixel.board;

import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.view.Colour;

/** Draws a bite or a crash: a spreading ring, flying crumbs and the points scored. */
record EffectDrawer(Motion.Effect effect, CellLayout cells, double size, PixelPalette palette) {
    private static final int CRUMBS = 8;

    void draw(DrawList out) {
        Rect board = cells.bounds();
        double x = Math.max(board.left(), Math.min(board.right(), cells.centreX(effect.cell())));
        double y = Math.max(board.top(), Math.min(board.bottom(), cells.centreY(effect.cell())));
        double spread = Ease.out(effect.progress()) * (effect.icon() == Icon.CRASH ? 1.7 : 1);
        double left = 1 - Ease.clamp(effect.progress());
        int colour = palette.of(effect.icon());
        if (!palette.isFlat()) {
            double radius = size * (0.45 + 0.55 * spread);
            out.add(new Drawing.Ring(x, y, radius, 0.12 * size * left, 1, Colour.faded(colour, 0.7 * left)));
        }
        for (int crumb = 0; crumb < CRUMBS; crumb++) {
            double angle = 2 * Math.PI * crumb / CRUMBS
                    + effect.cell().x()
                    + 2 * effect.cell().y();
            double reach = size * (0.4 + spread * (crumb % 2 == 0 ? 0.95 : 0.65));
            int shade = Colour.faded(Colour.lighter(colour, crumb % 2 * 0.45), 4 * left);
            out.add(new Drawing.Dot(
                    x + reach * Math.cos(angle), y + reach * Math.sin(angle), 0.12 * size * left, shade));
        }
        if (effect.points() > 0) {
            TextStyle type = new TextStyle(0.55 * size, true, Colour.faded(palette.onFloor(), 2.5 * left));
            double rise = size * (0.7 + 0.6 * spread);
            out.centred("+" + effect.points(), type, x, y - 1.5 * size < board.top() ? y + rise : y - rise);
        }
    }
}
