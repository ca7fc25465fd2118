package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.MiniSnake;
import dev.snakekit.play.pixel.board.SnakeColours;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Control;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws what surrounds the board on a phone: the figures, the hint and the controls. */
public record PhoneBars(PanelStyle style, DrawList out, PhoneLayout layout) {
    private static final int NARROWEST_FIGURE = 70;
    private static final int SWATCH_CELL = 11;
    private static final int TALLEST_FIGURE = 130;

    /** Leaves out what a panel would cover some of. Returns where a pointer seeks, if it has a bar of progress. */
    public Optional<Rect> drawStatus(Status status, Optional<Rect> panel) {
        if (panel.filter(layout.figures()::overlaps).isEmpty()) {
            drawFigures(status);
        }
        if (panel.isPresent() || status.progress().isEmpty()) {
            return Optional.empty();
        }
        Rect room = layout.seekBar();
        Rect area = room.columns(room.left() + (int) style.px(12), room.right() - (int) style.px(12));
        Rect bar = Rect.at(area.left(), area.centreY() - style.px(3), area.width(), style.px(6));
        new StatusBar(style, out).drawProgress(bar, status.progress().getAsDouble());
        return Optional.of(area);
    }

    /** Draws the hint, on a pad for the thumb if there is room and no bar of progress. Returns where a tap steers. */
    public List<ClickTarget> drawHint(Status status) {
        Rect room = layout.hint();
        ThumbPad pad = new ThumbPad(
                style,
                layout.upright() ? room.rows(room.top(), room.bottom() - (int) style.px(PhoneLayout.GAP)) : room);
        if (status.progress().isEmpty() && pad.fits()) {
            return pad.draw(status.hint(), out);
        }
        if (layout.upright() || room.height() >= style.px(PhoneLayout.CONTROL_HEIGHT)) {
            out.centredParagraph(status.hint(), style.quiet(14), room);
        }
        return List.of();
    }

    private void drawFigures(Status status) {
        Rect room = layout.figures();
        double gap = style.px(PhoneLayout.GAP);
        double height = style.px(PhoneLayout.FIGURE_HEIGHT);
        int most = layout.upright()
                ? (int) ((room.width() + gap) / (style.px(NARROWEST_FIGURE) + gap))
                : (int) ((room.height() + gap) / (height + gap));
        List<Status.Stat> all = status.stats();
        double width = part(room, 0, Math.max(1, all.size()), 0, height).width();
        boolean fits = all.size() <= most && all.stream().allMatch(stat -> valueWidth(stat, 15) <= width - style.px(4));
        List<Status.Stat> stats = fits ? all : status.brief();
        int count = Math.min(most, stats.size());
        // Sideways they share the height, and their values grow as far as the longest lets them.
        double tall =
                layout.upright() ? height : Math.min((room.height() + gap) / count - gap, style.px(TALLEST_FIGURE));
        double size = 20 * Math.sqrt(tall / height);
        for (Status.Stat stat : stats) {
            while (size > 20 && valueWidth(stat, size) > width - style.px(16)) {
                size = Math.max(20, size - 2);
            }
        }
        for (int i = 0; i < count; i++) {
            drawFigure(stats.get(i), part(room, i, count, room.top(), tall), size);
        }
    }

    /** One of several equal boxes: across the room if upright, and else downwards from that top. */
    private Rect part(Rect room, int index, int count, double top, double height) {
        double gap = style.px(PhoneLayout.GAP);
        double each = (room.width() + gap) / count;
        return layout.upright()
                ? Rect.at(room.left() + index * each, room.top(), each - gap, room.height())
                : Rect.at(room.left(), top + index * (height + gap), room.width(), height);
    }

    private double swatchWidth(Status.Stat stat) {
        return stat.player().isPresent() ? style.px(MiniSnake.LENGTH * SWATCH_CELL + 4) : 0;
    }

    /** With its swatch. */
    private double valueWidth(Status.Stat stat, double size) {
        return swatchWidth(stat) + out.fitter.width(stat.value(), style.strong(size)) + 2;
    }

    private void drawFigure(Status.Stat stat, Rect box, double size) {
        out.add(style.backdrop(box, 11));
        double left = box.left() + style.px(2);
        double room = box.width() - style.px(4);
        out.fitted(stat.label(), style.quiet(14), left, room, 0.5, box.centreY() - style.px(0.55 * size));
        double middle = box.centreY() + style.px(0.45 * size);
        if (stat.player().isPresent()) {
            int cell = (int) style.px(SWATCH_CELL);
            double swatch = swatchWidth(stat);
            double spare = Math.max(0, room - valueWidth(stat, size));
            SnakeColours colours = style.palette().snake(stat.player().getAsInt(), false);
            out.add(new MiniSnake((int) (left + spare / 2), (int) middle - cell / 2, cell, colours));
            left += spare / 2 + swatch;
            room -= spare + swatch;
        }
        out.fitted(stat.value(), style.strong(size), left, room, 0.5, middle);
    }

    /** Returns where they are. */
    public List<ClickTarget> drawControls(List<Control> controls) {
        List<ClickTarget> targets = new ArrayList<>();
        Rect room = layout.controls();
        int height = style.target(PhoneLayout.CONTROL_HEIGHT);
        for (int i = 0; i < controls.size() && !room.isEmpty(); i++) {
            Control control = controls.get(i);
            Rect box = part(room, i, controls.size(), room.top(), height);
            int ink = style.palette().panel.text();
            out.add(style.backdrop(box, 12));
            out.add(new SymbolSprite(control.symbol(), box.centreX(), box.top() + style.px(19), style.px(9), ink));
            out.fitted(control.label(), style.quiet(14), box.left(), box.width(), 0.5, box.bottom() - style.px(14));
            targets.add(new ClickTarget(box, control.input()));
        }
        return targets;
    }
}
