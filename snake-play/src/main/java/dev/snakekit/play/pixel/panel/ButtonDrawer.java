package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.board.BoardPicture;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Motion;
import java.util.List;

/** Measures and draws a menu's tiles and buttons in rows, and adds their click targets. */
record ButtonDrawer(PanelStyle style, DrawList out, List<ClickTarget> targets) {
    private static final int GAP = 8;
    private static final int HEIGHT = 40;
    private static final int PADDING = 12;
    private static final int MOST_IN_A_ROW = 3;
    private static final int TILE = 148;
    private static final int TILE_MARGIN = 6;
    private static final int CAPTION = 30;

    /** The share of its width to which a button or a tile is squeezed before the row is broken. */
    private static final double SQUEEZE = 0.85;

    /** The width that the menu needs to be shown in full. */
    double width(Menu menu) {
        List<Integer> buttons = menu.plainItems();
        double row = columns(buttons.size(), MOST_IN_A_ROW) * (widest(menu, buttons) + style.px(GAP));
        return Math.max(row, menu.tiles().size() * style.px(TILE + GAP)) - style.px(GAP);
    }

    private double widest(Menu menu, List<Integer> positions) {
        return positions.stream()
                .mapToDouble(i -> captionWidth(menu.items().get(i)) + style.px(2 * PADDING))
                .reduce(style.px(84), Math::max);
    }

    private double captionWidth(Menu.Item item) {
        return out.fitter.width(item.label(), style.strong(14)) + keyWidth(item);
    }

    private double keyWidth(Menu.Item item) {
        return item.value().isEmpty() ? 0 : out.fitter.width(item.value(), style.quiet(11)) + style.px(GAP);
    }

    /** As many as make the fewest rows, of about equal length. */
    private static int columns(int count, int most) {
        int rows = Math.max(1, (count + most - 1) / most);
        return Math.max(1, (count + rows - 1) / rows);
    }

    /** Returns the height. */
    double draw(Menu menu, double left, double width, double top) {
        double y = drawRows(menu, menu.tiles(), style.px(TILE), Rect.at(left, top, width, 0));
        // Text for fingers does not shrink, so its buttons cannot be squeezed.
        double wanted = widest(menu, menu.plainItems()) / (style.isForFingers() ? SQUEEZE : 1);
        y = drawRows(menu, menu.plainItems(), wanted, Rect.at(left, y, width, 0));
        return y - style.px(GAP) - top;
    }

    /** Draws downwards from that line, and returns where a further row would start. */
    private double drawRows(Menu menu, List<Integer> positions, double wanted, Rect line) {
        double gap = style.px(GAP);
        int columns = columns(positions.size(), Math.max(1, (int) ((line.width() + gap) / (SQUEEZE * wanted + gap))));
        double y = line.top();
        for (int first = 0; first < positions.size(); first += columns) {
            List<Integer> row = positions.subList(first, Math.min(positions.size(), first + columns));
            double each = (line.width() + gap) / row.size();
            double height = menu.items()
                    .get(row.get(0))
                    .picture()
                    .map(picture -> style.px(CAPTION
                            + TILE_MARGIN
                            + (double) (TILE - 2 * TILE_MARGIN)
                                    * picture.board().height()
                                    / picture.board().width()))
                    .orElse((double) style.target(HEIGHT));
            for (int i = 0; i < row.size(); i++) {
                drawItem(menu, row.get(i), Rect.at(line.left() + i * each, y, each - gap, height));
            }
            y += height + gap;
        }
        return y;
    }

    private void drawItem(Menu menu, int position, Rect box) {
        Menu.Item item = menu.items().get(position);
        boolean selected = position == menu.selected();
        PixelPalette.PanelColours colours = style.palette().panel;
        out.add(selected ? new Drawing.RoundRect(box, style.px(12), colours.accent()) : style.backdrop(box, 12));
        double middle = item.picture().isEmpty() ? box.centreY() : box.bottom() - style.px(CAPTION / 2.0);
        item.picture().ifPresent(picture -> {
            Rect inner = box.grown(-style.px(TILE_MARGIN));
            Rect frame = new Rect(inner.left(), inner.top(), inner.right(), box.bottom() - (int) style.px(CAPTION));
            new BoardPicture(picture.board(), frame, style.palette(), style.px(0.5))
                    .draw(picture, Motion.STILL, out, new DirtyRegion(frame));
        });
        double width = Math.min(captionWidth(item) + 1, box.width() - style.px(GAP));
        double left = box.centreX() - width / 2;
        TextStyle label = style.strong(14, selected ? colours.onAccent() : colours.text());
        TextStyle key = new TextStyle(style.px(11), false, selected ? colours.onAccent() : colours.quiet());
        out.fitted(item.label(), label, left, width - keyWidth(item), 0, middle);
        out.fitted(item.value(), key, left, width, 1, middle + style.px(1));
        targets.add(new ClickTarget(box, new Input.Pick(position, 0)));
    }
}
