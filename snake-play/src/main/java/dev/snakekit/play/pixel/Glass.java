package dev.snakekit.play.pixel;

import java.util.List;

/**
 * A sheet of frosted glass, with its shadow and what is drawn on it. It blurs the pixels beneath, so it must be painted
 * whole or not at all.
 */
record Glass(Box box, Style style, List<Drawing> content, double opacity) implements Drawing {
    private static final int RADIUS = 20;
    private static final int SHADOW = 18;

    @Override
    public Box bounds() {
        return box.grown(style.px(SHADOW));
    }

    @Override
    public void paint(Raster raster) {
        int[] beneath = opacity < 1 ? raster.copy() : null;
        Palette palette = style.palette();
        Shape sheet = Shape.rounded(box, style.px(RADIUS));
        if (palette.isFlat()) {
            raster.fill(box, sheet, palette.chrome.glass());
        } else {
            paintFrost(raster, sheet);
        }
        raster.fill(box, sheet.rim(style.hairline()), palette.chrome.line());
        for (Drawing drawing : content) {
            drawing.paint(raster.within(drawing.bounds()));
        }
        if (beneath != null) {
            raster.restore(beneath, 1 - opacity);
        }
    }

    private void paintFrost(Raster raster, Shape sheet) {
        Box clip = raster.clip();
        Box area = clip.intersection(box);
        if (area.isEmpty()) {
            return;
        }
        Frost frost = new Frost(
                raster,
                area,
                (int) Math.max(2, style.px(6)),
                style.palette().chrome.glass());
        int[] row = new int[area.width()];
        int corner = (int) Math.min(Math.ceil(style.px(RADIUS)), area.width() / 2.0);
        for (int y = clip.top(); y < clip.bottom(); y++) {
            if (y < area.top() || y >= area.bottom()) {
                paintEdge(raster, sheet, y, clip.left(), clip.right(), row, area);
                continue;
            }
            frost.row(y, row);
            int inset = y - box.top() < corner || box.bottom() - y <= corner ? corner : 0;
            paintEdge(raster, sheet, y, clip.left(), area.left() + inset, row, area);
            raster.set(area.left() + inset, y, row, inset, row.length - 2 * inset);
            paintEdge(raster, sheet, y, area.right() - inset, clip.right(), row, area);
        }
    }

    /** The pixels of a row that may be shadow, glass or some of each. */
    private void paintEdge(Raster raster, Shape sheet, int y, int from, int to, int[] row, Box area) {
        double drop = style.px(0.25 * SHADOW);
        double blur = style.px(0.75 * SHADOW);
        for (int x = from; x < to; x++) {
            double near = 1 - Ease.out(sheet.distance(x + 0.5, y + 0.5 - drop) / blur);
            raster.cover(x, y, 0x38000000, near);
            if (area.contains(x, y)) {
                raster.cover(x, y, row[x - area.left()], 0.5 - sheet.distance(x + 0.5, y + 0.5));
            }
        }
    }
}
