package dev.snakekit.play.text;

import dev.snakekit.core.Cell;
import dev.snakekit.play.field.Camera;
import dev.snakekit.play.scene.Field;

/**
 * What a camera adds to the frame around its view: on each side where the board goes on, a rail whose slider shows how
 * far off the edges are, and signs to what is worth going for.
 */
record CameraRim(TextCanvas canvas, TextPalette palette, Camera camera, Region box) {
    void paint(Field field, Cell head) {
        for (boolean first : new boolean[] {true, false}) {
            if (!camera.down().showsEdge(first)) {
                rail(new Region(box.left(), first ? box.top() : box.bottom() - 1, box.width(), 1), camera.across());
            }
            if (!camera.across().showsEdge(first)) {
                int column = first ? box.left() : box.right() - 1;
                rail(new Region(column, box.top() + 1, 1, box.height() - 2), camera.down());
            }
        }
        camera.signs(field, camera.goalOutOfView(field, head), head.x() + 0.5, head.y() + 0.5, 0)
                .forEach(this::sign);
    }

    private void rail(Region rail, Camera.Axis axis) {
        boolean level = rail.width() > 1;
        int length = level ? rail.width() : rail.height();
        int slider = axis.scrolls() ? (int) Math.ceil(length * axis.span() / axis.cells()) : 0;
        int start = (int) Math.round((length - slider) * axis.progress());
        for (int i = 0; i < length; i++) {
            boolean slides = i >= start && i < start + slider;
            String glyphs = slides ? palette.glyph("─│", "-|") : palette.glyph("┄┆", ".:");
            canvas.write(
                    rail.left() + (level ? i : 0),
                    rail.top() + (level ? 0 : i),
                    level ? glyphs.substring(0, 1) : glyphs.substring(1),
                    palette.pen(slides ? ColourRole.QUIET : ColourRole.SEAM, ColourRole.PAGE));
        }
    }

    /** It stays on the frame, so that it hides no cell. */
    private void sign(Camera.Sign sign) {
        Pen pen = palette.pen(ColourRole.of(sign.piece()), ColourRole.PAGE)
                .bolder()
                .reversed();
        String mark = Glyphs.glyphs(sign.piece(), palette).substring(0, 1);
        String arrows = palette.glyph("▲►▼◄", "^>v<");
        double toSide = Math.min(sign.x(), camera.across().span() - sign.x());
        if (toSide < Math.min(sign.y(), camera.down().span() - sign.y())) {
            boolean left = sign.x() < 1;
            String arrow = left ? arrows.substring(3) : arrows.substring(1, 2);
            int column = left ? box.left() : box.right() - 1;
            int row = box.top() + 1 + (int) sign.y();
            canvas.write(column, row - 1, arrow, pen);
            canvas.write(column, row, mark, pen);
            canvas.write(column, row + 1, arrow, pen);
        } else {
            boolean top = sign.y() < 1;
            String arrow = top ? arrows.substring(0, 1) : arrows.substring(2, 3);
            int column = Math.min(box.left() + (int) (2 * sign.x()), box.right() - 3);
            canvas.write(column, top ? box.top() : box.bottom() - 1, arrow + mark + arrow, pen);
        }
    }
}
