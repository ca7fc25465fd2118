package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.MiniSnake;
import dev.snakekit.play.pixel.board.SnakeColours;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Status;
import java.util.List;
import java.util.Optional;

/** The line above the board: figures on the left, the hint on the right. */
public record StatusBar(PanelStyle style, DrawList out) {
    public static final int HEIGHT = 54;

    private static final int PADDING = 13;
    private static final int GAP = 8;
    private static final double SMALLEST = 0.7;

    /** Left out where a panel would cover some of it. Returns where a pointer seeks, if it has a bar of progress. */
    Optional<Rect> drawAbove(Rect board, Rect window, Status status, Optional<Rect> panel) {
        // In line with the board's sides, unless the board is too narrow to carry it.
        double most = window.width() - style.px(2 * OverlayDrawer.MARGIN);
        double width = Math.max(board.width(), Math.min(most, style.px(620)));
        double left = board.centreX() - width / 2;
        double middle = board.top() - style.px(HEIGHT / 2.0);
        if (panel.isPresent() && panel.get().overlaps(Rect.at(left, middle - style.px(17), width, style.px(34)))) {
            return Optional.empty();
        }
        draw(status, left, left + width, middle);
        if (status.progress().isEmpty()) {
            return Optional.empty();
        }
        Rect bar = Rect.at(left, board.top() - style.px(7), width, style.px(4));
        drawProgress(bar, status.progress().getAsDouble());
        return Optional.of(Rect.at(left, bar.centreY() - style.px(16), width, style.px(32)));
    }

    /** Draws between two sides, as far as there is room. */
    private void draw(Status status, double left, double right, double middle) {
        List<Status.Stat> stats = SMALLEST * width(status.stats()) <= right - left ? status.stats() : status.brief();
        // Figures shrink a little before any is dropped.
        double share = Math.max(SMALLEST, Math.min(1, (right - left) / width(stats)));
        PanelStyle fitted = new PanelStyle(style.palette(), style.unit() * share);
        StatusBar figures = new StatusBar(fitted, out);
        double x = left;
        for (Status.Stat stat : stats) {
            double width = figures.width(stat);
            if (x + width > right + 1) {
                return;
            }
            figures.draw(stat, Rect.at(x, middle - fitted.px(17), width, fitted.px(34)));
            x += width + fitted.px(GAP);
        }
        double room = right - x - style.px(GAP);
        TextStyle quiet = out.fitter.squeezed(status.hint(), style.quiet(13), room);
        if (out.fitter.width(status.hint(), quiet) <= room) {
            out.fitted(status.hint(), quiet, right - room, room, 1, middle);
        }
    }

    /** A bar that is filled by a share from 0 to 1, with a knob to drag. */
    void drawProgress(Rect bar, double share) {
        double done = bar.width() * Ease.clamp(share);
        int accent = style.palette().panel.accent();
        out.add(style.backdrop(bar, 3));
        out.add(new Drawing.RoundRect(Rect.at(bar.left(), bar.top(), done, bar.height()), bar.height(), accent));
        out.add(new Drawing.Dot(bar.left() + done, bar.centreY(), 1.5 * bar.height(), accent));
    }

    private double width(List<Status.Stat> stats) {
        double needed = 1;
        for (Status.Stat stat : stats) {
            needed += width(stat) + style.px(GAP);
        }
        return needed;
    }

    private double width(Status.Stat stat) {
        // Room for two digits from the start, so that the line seldom shifts in play.
        double value =
                Math.max(out.fitter.width(stat.value(), style.strong(18)), out.fitter.width("00", style.strong(18)));
        double swatch = stat.player().isPresent() ? MiniSnake.LENGTH * swatchCell() + style.px(GAP) : 0;
        return swatch + out.fitter.width(stat.label(), style.quiet(13)) + value + style.px(2 * PADDING + GAP);
    }

    private int swatchCell() {
        return (int) Math.round(style.px(16));
    }

    private void draw(Status.Stat stat, Rect box) {
        out.add(style.backdrop(box, 11));
        double x = box.left() + style.px(PADDING);
        if (stat.player().isPresent()) {
            int cell = swatchCell();
            SnakeColours colours = style.palette().snake(stat.player().getAsInt(), false);
            out.add(new MiniSnake((int) x, (int) box.centreY() - cell / 2, cell, colours));
            x += MiniSnake.LENGTH * cell + style.px(GAP);
        }
        x += out.text(stat.label(), style.quiet(13), x, box.centreY() + style.px(0.6)) + style.px(GAP);
        out.fitted(stat.value(), style.strong(18), x, box.right() - style.px(PADDING - 2) - x, 0.5, box.centreY());
    }
}
