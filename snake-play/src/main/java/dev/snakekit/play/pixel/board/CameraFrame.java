package dev.snakekit.play.pixel.board;

import dev.snakekit.play.field.Camera;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import dev.snakekit.play.pixel.raster.SpritePen;
import dev.snakekit.play.scene.Piece;
import dev.snakekit.play.view.Colour;
import java.util.List;

/**
 * What a camera adds to its view: on each side where the board goes on, a rail whose slider shows how far off the edges
 * are, and signs to what is worth going for.
 */
record CameraFrame(Camera camera, Rect view, int cell, PixelPalette palette, double unit) {
    /** The room that the rails need around the view, in units of layout. */
    static final int WIDTH = 6;

    private static final int SIGN = 15;

    /** How far signs keep from the rim, in units of layout. */
    static final double SIGN_INSET = 1.7 * SIGN;

    void draw(List<Camera.Sign> signs, DrawList out) {
        double thickness = Math.max(1, 3 * unit);
        double outside = WIDTH * unit;
        if (!camera.down().showsEdge(true)) {
            drawRail(Rect.at(view.left(), view.top() - outside, view.width(), thickness), true, out);
        }
        if (!camera.down().showsEdge(false)) {
            drawRail(Rect.at(view.left(), view.bottom() + outside - thickness, view.width(), thickness), true, out);
        }
        if (!camera.across().showsEdge(true)) {
            drawRail(Rect.at(view.left() - outside, view.top(), thickness, view.height()), false, out);
        }
        if (!camera.across().showsEdge(false)) {
            drawRail(Rect.at(view.right() + outside - thickness, view.top(), thickness, view.height()), false, out);
        }
        for (Camera.Sign sign : signs) {
            double x = view.left() + sign.x() * cell;
            out.add(new SignSprite(sign.piece(), x, view.top() + sign.y() * cell, SIGN * unit, sign.angle(), palette));
        }
    }

    private void drawRail(Rect rail, boolean level, DrawList out) {
        out.add(new Drawing.RoundRect(rail, 0, Colour.mix(palette.board.window(), palette.panel.text(), 0.16)));
        Camera.Axis axis = level ? camera.across() : camera.down();
        if (axis.scrolls()) {
            double length = level ? rail.width() : rail.height();
            double slider = length * Math.max(0.06, axis.span() / axis.cells());
            double start = (length - slider) * axis.progress();
            Rect box = level
                    ? Rect.at(rail.left() + start, rail.top(), slider, rail.height())
                    : Rect.at(rail.left(), rail.top() + start, rail.width(), slider);
            out.add(new Drawing.RoundRect(box, 0, Colour.mix(palette.board.window(), palette.panel.text(), 0.55)));
        }
    }

    /** A piece in a round pin that points to where it really is. */
    private record SignSprite(Piece piece, double x, double y, double radius, double angle, PixelPalette palette)
            implements Drawing {
        private static final Shape PIN = Shape.circle(0, 0, 1).plus(Shape.polygon(0.62, -0.78, 1.6, 0, 0.62, 0.78));

        @Override
        public Rect bounds() {
            return Rect.around(x, y, 1.7 * radius + 1);
        }

        @Override
        public void paint(Raster raster) {
            SpritePen pen = new SpritePen(raster, x, y, radius, angle);
            pen.fill(PIN, 1.7, palette.onFloor());
            pen.disc(0, 0, 0.86, palette.board.floor());
            new IconSprite(piece, x, y, 1.3 * radius, palette).paint(raster);
        }
    }
}
