package dev.snakekit.play.pixel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Menu;
import java.util.List;

/** Sets a menu, and notes where a click picks what. Earlier targets lie over later ones. */
record Menus(Style style, Sketch sketch, List<Target> targets) {
    private static final int ROW = 30;
    private static final int TEXT = 14;
    private static final int PADDING = 14;
    private static final int GAP = 8;
    private static final int ARROW = 28;

    /** The room for an adjustable value. It is fixed, so that the arrows stay under the pointer. */
    private static final int VALUE = 136;

    static int rowHeight(Style style) {
        return (int) Math.max(1, Math.round(style.px(ROW)));
    }

    /** The width that it would like. */
    double width(Menu menu) {
        boolean isList = menu.layout() == Menu.Layout.LIST;
        double widest = 0;
        for (Menu.Item item : menu.items()) {
            double label = sketch.typesetter.width(item.label(), style.strong(TEXT));
            double value = item.adjustable()
                    ? style.px(VALUE + 2 * ARROW - PADDING)
                    : sketch.typesetter.width(item.value(), style.plain(TEXT));
            widest = Math.max(widest, isList ? label + value + style.px(GAP) : Math.max(label, value));
        }
        widest += style.px(2 * PADDING);
        return isList
                ? Math.min(widest, style.px(480))
                : menu.items().size() * (Math.max(widest, style.px(84)) + style.px(GAP)) - style.px(GAP);
    }

    /** Returns their height. */
    double drawButtons(Menu menu, double left, double width, double top) {
        double each = (width + style.px(GAP)) / menu.items().size();
        boolean keys = false;
        for (Menu.Item item : menu.items()) {
            keys |= !item.value().isEmpty();
        }
        double height = style.px(keys ? 50 : 40);
        for (int i = 0; i < menu.items().size(); i++) {
            Menu.Item item = menu.items().get(i);
            Box box = Box.at(left + i * each, top, each - style.px(GAP), height);
            boolean selected = i == menu.selected();
            sketch.add(selected ? highlight(box, 12) : style.well(box, 12));
            int ink = ink(selected, style.palette().chrome.text());
            double lift = item.value().isEmpty() ? 0 : style.px(8);
            sketch.fitted(item.label(), style.strong(TEXT, ink), box.left(), box.width(), 0.5, box.centreY() - lift);
            Type key = new Type(
                    style.px(11), false, ink(selected, style.palette().chrome.quiet()));
            sketch.fitted(item.value(), key, box.left(), box.width(), 0.5, box.centreY() + style.px(11));
            targets.add(new Target(box, new Input.Pick(i, 0)));
        }
        return height;
    }

    /** Draws some of the items of a list, and returns their height. */
    double drawList(Menu menu, int first, int count, double left, double width, double top) {
        int row = rowHeight(style);
        for (int i = 0; i < count; i++) {
            drawRow(menu, first + i, Box.at(left, top, width, row).moved(0, i * row));
        }
        int all = menu.items().size();
        if (count < all) {
            double x = left + width + style.px(7);
            double each = (double) count * row / all;
            Box thumb = Box.at(x, top + first * each, style.px(4), Math.max(count * each, style.px(4)));
            sketch.add(new Drawing.Plate(
                    Box.at(x, top, style.px(4), count * row),
                    row,
                    style.palette().wash()));
            sketch.add(new Drawing.Plate(thumb, row, style.palette().chrome.quiet()));
        }
        return count * row;
    }

    private void drawRow(Menu menu, int index, Box box) {
        Menu.Item item = menu.items().get(index);
        boolean selected = index == menu.selected();
        Palette.Chrome chrome = style.palette().chrome;
        if (selected) {
            sketch.add(highlight(box, 10));
        } else if (index > 0
                && index - 1 != menu.selected()
                && menu.items().get(index - 1).adjustable() != item.adjustable()) {
            // A rule parts settings from actions.
            Box rule = Box.at(box.left() + style.px(PADDING), box.top(), box.width() - style.px(2 * PADDING), 1);
            sketch.add(new Drawing.Plate(rule, 0, chrome.line()));
        }
        Type label = new Type(
                style.px(TEXT), !item.adjustable(), ink(selected, item.adjustable() ? chrome.quiet() : chrome.text()));
        Type value = new Type(
                style.px(TEXT), item.adjustable(), ink(selected, item.adjustable() ? chrome.text() : chrome.quiet()));
        double left = box.left() + style.px(PADDING);
        double room;
        if (item.adjustable()) {
            room = Math.min(style.px(VALUE + 2 * ARROW), 0.62 * box.width());
            double arrow = style.px(ARROW);
            sketch.fitted(item.value(), value, box.right() - room + arrow, room - 2 * arrow, 0.5, box.centreY());
            drawArrow(Box.at(box.right() - room, box.top(), arrow, box.height()), index, -1, selected);
            drawArrow(Box.at(box.right() - arrow, box.top(), arrow, box.height()), index, 1, selected);
        } else {
            double right = box.right() - style.px(PADDING);
            double spare = right - left - sketch.typesetter.width(item.label(), label) - style.px(GAP);
            double width =
                    Math.min(sketch.typesetter.width(item.value(), value) + 1, Math.max(spare, (right - left) / 2));
            sketch.fitted(item.value(), value, right - width, width, 1, box.centreY());
            room = width + style.px(PADDING);
        }
        sketch.fitted(item.label(), label, left, box.right() - room - left - style.px(2), 0, box.centreY());
        targets.add(new Target(box, new Input.Pick(index, 0)));
    }

    private void drawArrow(Box box, int index, int step, boolean selected) {
        int colour = ink(
                selected,
                Colour.faded(style.palette().chrome.quiet(), style.palette().isFlat() ? 1 : 0.7));
        sketch.add(new Drawing.Chevron(box.centreX(), box.centreY(), style.px(10), 1 - step, colour));
        targets.add(new Target(box, new Input.Pick(index, step)));
    }

    private Drawing highlight(Box box, double radius) {
        return new Drawing.Plate(box, style.px(radius), style.palette().chrome.accent());
    }

    private int ink(boolean selected, int otherwise) {
        return selected ? style.palette().chrome.onAccent() : otherwise;
    }
}
