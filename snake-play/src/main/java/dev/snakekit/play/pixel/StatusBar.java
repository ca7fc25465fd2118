package dev.snakekit.play.pixel;

import dev.snakekit.play.scene.Status;
import java.util.List;

/** The line above the board: figures on the left, the hint on the right. */
record StatusBar(Style style, Sketch sketch) {
    static final int HEIGHT = 54;

    private static final int PADDING = 13;
    private static final int GAP = 8;

    /** Draws between two sides, as far as there is room. */
    void draw(Status status, double left, double right, double middle) {
        Style fitted = fitted(status.stats(), right - left);
        StatusBar figures = new StatusBar(fitted, sketch);
        double x = left;
        for (Status.Stat stat : status.stats()) {
            double width = figures.width(stat);
            if (x + width > right + 1) {
                return;
            }
            figures.draw(stat, Box.at(x, middle - fitted.px(17), width, fitted.px(34)));
            x += width + fitted.px(GAP);
        }
        double room = right - x - style.px(GAP);
        Type quiet = sketch.typesetter.squeezed(status.hint(), style.quiet(13), room);
        if (sketch.typesetter.width(status.hint(), quiet) <= room) {
            sketch.fitted(status.hint(), quiet, right - room, room, 1, middle);
        }
    }

    /** Figures shrink a little before any is dropped. */
    private Style fitted(List<Status.Stat> stats, double room) {
        double needed = 1;
        for (Status.Stat stat : stats) {
            needed += width(stat) + style.px(GAP);
        }
        return new Style(style.palette(), style.unit() * Math.max(0.7, Math.min(1, room / needed)));
    }

    private double width(Status.Stat stat) {
        // Room for two digits from the start, so that the line seldom shifts in play.
        double value = Math.max(
                sketch.typesetter.width(stat.value(), style.strong(18)),
                sketch.typesetter.width("00", style.strong(18)));
        double swatch = stat.player().isPresent() ? Swatch.LENGTH * swatchCell() + style.px(GAP) : 0;
        return swatch + sketch.typesetter.width(stat.label(), style.quiet(13)) + value + style.px(2 * PADDING + GAP);
    }

    private int swatchCell() {
        return (int) Math.round(style.px(16));
    }

    private void draw(Status.Stat stat, Box box) {
        sketch.add(style.well(box, 11));
        double x = box.left() + style.px(PADDING);
        if (stat.player().isPresent()) {
            int cell = swatchCell();
            Skin skin = style.palette().skin(stat.player().getAsInt(), false);
            sketch.add(new Swatch((int) x, (int) box.centreY() - cell / 2, cell, skin));
            x += Swatch.LENGTH * cell + style.px(GAP);
        }
        x += sketch.text(stat.label(), style.quiet(13), x, box.centreY() + style.px(0.6)) + style.px(GAP);
        sketch.fitted(stat.value(), style.strong(18), x, box.right() - style.px(PADDING - 2) - x, 0.5, box.centreY());
    }
}
