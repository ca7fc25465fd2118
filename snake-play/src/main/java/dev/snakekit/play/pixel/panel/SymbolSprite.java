package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.scene.Control;

/** A control's picture, which reaches this far from its middle. */
record SymbolSprite(Control.Symbol symbol, double x, double y, double reach, int colour) implements Drawing {
    @Override
    public Rect bounds() {
        return Rect.around(x, y, 1.2 * reach + 1);
    }

    @Override
    public void paint(Raster raster) {
        Shape level = Shape.path(-0.85, 0, 0.85, 0);
        Shape shape = switch (symbol) {
            case PAUSE -> Shape.box(-0.45, 0, 0.25, 1.5, 0).plus(Shape.box(0.45, 0, 0.25, 1.5, 0));
            case PLAY -> Shape.polygon(-0.55, -0.75, 0.75, 0, -0.55, 0.75);
            case MENU -> level.plus(Shape.path(-0.85, -0.65, 0.85, -0.65)).plus(Shape.path(-0.85, 0.65, 0.85, 0.65));
            case BACK -> level.plus(Shape.path(-0.15, -0.7, -0.85, 0, -0.15, 0.7));
            case SLOWER -> level;
            case FASTER -> level.plus(Shape.path(0, -0.85, 0, 0.85));
            case SKIP -> Shape.polygon(-0.7, -0.7, 0.3, 0, -0.7, 0.7).plus(Shape.path(0.7, -0.7, 0.7, 0.7));
        };
        new SpritePen(raster, x, y, reach).fill(shape.grown(0.13), 1.2, colour);
    }
}
