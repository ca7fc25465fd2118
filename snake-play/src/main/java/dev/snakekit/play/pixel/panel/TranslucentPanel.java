package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.Blur;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.Shape;
import java.util.List;

/**
 * A translucent panel, with its shadow and its content. It blurs the pixels beneath, so it must be painted
 * whole or not at all.
 */
record TranslucentPanel(Rect box, PanelStyle style, List<Drawing> content, double opacity) implements Drawing {
    static final int RADIUS = 20;
    private static final int SHADOW = 18;

    @Override
    public Rect bounds() {
        return box.grown(style.px(SHADOW));
    }

    @Override
    public void paint(Raster raster) {
        int[] beneath = opacity < 1 ? raster.copy() : null;
        PixelPalette palette = style.palette();
        Shape outline = Shape.rounded(box, style.px(RADIUS));
        if (palette.isFlat()) {
            raster.fill(box, outline, palette.panel.background());
        } else {
            paintBlurred(raster, outline);
        }
        raster.fill(box, outline.outline(style.hairline()), palette.panel.line());
        for (Drawing drawing : content) {
            drawing.paint(raster.within(drawing.bounds()));
        }
        if (beneath != null) {
            raster.restore(beneath, 1 - opacity);
        }
    }

    private void paintBlurred(Raster raster, Shape outline) {
        Rect clip = raster.clip();
        Rect area = clip.intersection(box);
        if (area.isEmpty()) {
            return;
        }
        Blur blur = new Blur(
                raster,
                area,
                (int) Math.max(2, style.px(6)),
                style.palette().panel.background());
        int[] row = new int[area.width()];
        int corner = (int) Math.min(Math.ceil(style.px(RADIUS)), area.width() / 2.0);
        for (int y = clip.top(); y < clip.bottom(); y++) {
            if (y < area.top() || y >= area.bottom()) {
                paintEdge(raster, outline, y, clip.left(), clip.right(), row, area);
                continue;
            }
            blur.row(y, row);
            int inset = y - box.top() < corner || box.bottom() - y <= corner ? corner : 0;
            paintEdge(raster, outline, y, clip.left(), area.left() + inset, row, area);
            raster.set(area.left() + inset, y, row, inset, row.length - 2 * inset);
            paintEdge(raster, outline, y, area.right() - inset, clip.right(), row, area);
        }
    }

    /** The pixels of a row that may be shadow, panel or some of each. */
    private void paintEdge(Raster raster, Shape outline, int y, int from, int to, int[] row, Rect area) {
        double drop = style.px(0.25 * SHADOW);
        double blur = style.px(0.75 * SHADOW);
        for (int x = from; x < to; x++) {
            double near = 1 - Ease.out(outline.distance(x + 0.5, y + 0.5 - drop) / blur);
            raster.cover(x, y, 0x38000000, near);
            if (area.contains(x, y)) {
                raster.cover(x, y, row[x - area.left()], 0.5 - outline.distance(x + 0.5, y + 0.5));
            }
        }
    }
}
