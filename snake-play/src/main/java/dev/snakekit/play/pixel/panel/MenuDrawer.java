package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.view.Colour;
import java.util.List;

/** Measures and draws a list, and adds its click targets. Where two targets overlap, the earlier wins. */
record MenuDrawer(PanelStyle style, DrawList out, List<ClickTarget> targets) {
    private static final int ROW = 30;
    private static final int TALL_ROW = 50;
    private static final int TEXT = 14;
    private static final int PADDING = 14;
    private static final int GAP = 8;
    private static final int ARROW = 28;

    /** The room for an adjustable value. It is fixed, so that the arrows stay under the pointer. */
    private static final int VALUE = 136;

    static int rowHeight(PanelStyle style) {
        return Math.max(1, style.target(style.isForFingers() ? TALL_ROW : ROW));
    }

    /** The width that the menu needs to be shown in full. */
    double width(Menu menu) {

        double widest = 0;
        for (Menu.Item item : menu.items()) {
            double label = out.fitter.width(item.label(), style.strong(TEXT));
            double value = item.adjustable()
                    ? style.px(VALUE + 2 * ARROW - PADDING)
                    : out.fitter.width(item.value(), style.plain(TEXT));
            widest = Math.max(widest, label + value + style.px(GAP));
        }
        return Math.min(widest + style.px(2 * PADDING), style.px(480));
    }

    /** Draws some of the items of a list, and returns their height. */
    double drawList(Menu menu, int first, int count, double left, double width, double top) {
        int row = rowHeight(style);
        for (int i = 0; i < count; i++) {
            drawRow(menu, first + i, Rect.at(left, top, width, row).moved(0, i * row));
        }
        int all = menu.items().size();
        if (count < all) {
            double x = left + width + style.px(7);
            double each = (double) count * row / all;
            Rect thumb = Rect.at(x, top + first * each, style.px(4), Math.max(count * each, style.px(4)));
            out.add(new Drawing.RoundRect(
                    Rect.at(x, top, style.px(4), count * row),
                    row,
                    style.palette().tint()));
            out.add(new Drawing.RoundRect(thumb, row, style.palette().panel.quiet()));
        }
        return count * row;
    }

    void drawRow(Menu menu, int index, Rect box) {
        Menu.Item item = menu.items().get(index);
        boolean selected = index == menu.selected();
        PixelPalette.PanelColours colours = style.palette().panel;
        if (selected) {
            out.add(highlight(box, 10));
        } else if (index > 0
                && index - 1 != menu.selected()
                && menu.items().get(index - 1).adjustable() != item.adjustable()) {
            // A line separates settings from actions.
            Rect rule = Rect.at(box.left() + style.px(PADDING), box.top(), box.width() - style.px(2 * PADDING), 1);
            out.add(new Drawing.RoundRect(rule, 0, colours.line()));
        }
        double size = style.px(textSize());
        TextStyle label = new TextStyle(
                size, !item.adjustable(), ink(selected, item.adjustable() ? colours.quiet() : colours.text()));
        TextStyle value = new TextStyle(
                size, item.adjustable(), ink(selected, item.adjustable() ? colours.text() : colours.quiet()));
        double left = box.left() + style.px(PADDING);
        double room;
        if (item.adjustable()) {
            room = Math.min(style.px(VALUE) + 2 * style.target(ARROW), 0.65 * box.width());
            double arrow = style.target(ARROW);
            out.fitted(item.value(), value, box.right() - room + arrow, room - 2 * arrow, 0.5, box.centreY());
            drawArrow(Rect.at(box.right() - room, box.top(), arrow, box.height()), index, -1, selected);
            drawArrow(Rect.at(box.right() - arrow, box.top(), arrow, box.height()), index, 1, selected);
        } else {
            double right = box.right() - style.px(PADDING);
            double spare = right - left - out.fitter.width(item.label(), label) - style.px(GAP);
            double width = Math.min(out.fitter.width(item.value(), value) + 1, Math.max(spare, (right - left) / 2));
            out.fitted(item.value(), value, right - width, width, 1, box.centreY());
            room = width + style.px(PADDING);
        }
        double forLabel = box.right() - room - left - style.px(2);
        TextStyle small = new TextStyle(style.px(TEXT), label.bold(), label.colour());
        if (style.isForFingers()
                && out.fitter.wrapped(item.label(), small, forLabel).size() == 2) {
            out.lines(item.label(), small, left, forLabel, 0, box.centreY() - style.px(20));
        } else {
            out.fitted(item.label(), label, left, forLabel, 0, box.centreY());
        }
        targets.add(new ClickTarget(box, new Input.Pick(index, 0)));
    }

    boolean fitsOneLine(Menu.Item item, double width) {
        double label = out.fitter.width(item.label(), style.strong(textSize()));
        return label + out.fitter.width(item.value(), style.plain(textSize())) + style.px(2 * PADDING + GAP) <= width;
    }

    private int textSize() {
        return style.isForFingers() ? TEXT + 2 : TEXT;
    }

    private void drawArrow(Rect box, int index, int step, boolean selected) {
        int colour = ink(
                selected,
                Colour.faded(style.palette().panel.quiet(), style.palette().isFlat() ? 1 : 0.7));
        out.add(new Drawing.Chevron(box.centreX(), box.centreY(), style.px(10), 1 - step, colour));
        targets.add(new ClickTarget(box, new Input.Pick(index, step)));
    }

    Drawing highlight(Rect box, double radius) {
        return new Drawing.RoundRect(
                box, style.px(radius), style.palette().panel.accent());
    }

    private int ink(boolean selected, int otherwise) {
        return selected ? style.palette().panel.onAccent() : otherwise;
    }
}
