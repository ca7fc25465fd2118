package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Menu;
import java.util.List;

/** Draws the whole of a page's list. If an item is too long for one line, values stand under their labels. */
record PageList(PanelStyle style, DrawList out, List<ClickTarget> targets) {
    private static final int PADDING = 14;
    private static final int MARGIN = 7;

    /** Returns the height. */
    double draw(Menu menu, double left, double width, double top) {
        MenuDrawer rows = new MenuDrawer(style, out, targets);
        // All alike, so that the list can be read downwards.
        boolean stacks = menu.items().stream().anyMatch(item -> !item.adjustable() && !rows.fitsOneLine(item, width));
        double y = top;
        for (int index = 0; index < menu.items().size(); index++) {
            Menu.Item item = menu.items().get(index);
            Rect box = Rect.at(left, y, width, MenuDrawer.rowHeight(style));
            if (item.adjustable()
                    || (rows.fitsOneLine(item, width)
                            && (!stacks || item.value().isEmpty()))) {
                rows.drawRow(menu, index, box);
            } else {
                boolean selected = index == menu.selected();
                int height = drawStacked(item, selected, box, new DrawList(out.fitter));
                box = box.rows(box.top(), box.top() + Math.max(box.height(), height));
                if (selected) {
                    out.add(rows.highlight(box, 10));
                }
                drawStacked(item, selected, box, out);
                targets.add(new ClickTarget(box, new Input.Pick(index, 0)));
            }
            y += box.height();
        }
        return y - top;
    }

    /** Returns the height that it needs. */
    private int drawStacked(Menu.Item item, boolean selected, Rect box, DrawList into) {
        int onAccent = style.palette().panel.onAccent();
        TextStyle label = selected ? style.strong(16, onAccent) : style.strong(16);
        TextStyle value = selected ? new TextStyle(style.px(14), false, onAccent) : style.quiet(14);
        double left = box.left() + style.px(PADDING);
        double room = box.width() - style.px(2 * PADDING);
        double y = box.top() + style.px(MARGIN);
        y += into.lines(item.label(), label, left, room, 0, y);
        y += item.value().isEmpty() ? 0 : into.lines(item.value(), value, left, room, 0, y);
        return (int) (y + style.px(MARGIN)) - box.top();
    }
}
