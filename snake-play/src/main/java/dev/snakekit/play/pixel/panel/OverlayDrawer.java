package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.view.Colour;

/** Draws the snakes' names, the banner and the notice. */
public record OverlayDrawer(PanelStyle style, DrawList out, Rect window, Rect board, Rect noticeRoom) {
    /** The space between the board and the sides of the window. */
    public static final int MARGIN = 18;

    private static final int NOTICE_PADDING = 12;

    /** Where a snake's name goes: over its head and clear of its body or, at the top of the board, under it. */
    public Rect nameBox(String name, Rect head, Rect snake) {
        double width = Math.min(out.fitter.width(name, style.strong(13)) + style.px(20), window.width() / 2.0);
        double height = style.px(24);
        double above = snake.top() - height - style.px(2);
        double left = Math.max(window.left(), Math.min(head.centreX() - width / 2, window.right() - width));
        return Rect.at(left, above < board.top() ? snake.bottom() + style.px(2) : above, width, height);
    }

    public void drawName(String name, Rect box) {
        drawBackground(box, box.height());
        out.fitted(name, style.strong(13), box.left(), box.width(), 0.5, box.centreY());
    }

    public void drawBanner(String banner, OverlayRoom placement) {
        if (banner.isEmpty()) {
            return;
        }
        double height = style.px(96);
        TextStyle type = style.strong(52);
        double room = Math.min(out.fitter.width(banner, type) + 1, window.width() - height);
        double width = Math.max(height, room + 0.55 * height);
        Rect box = placement.clear(width, height).orElse(placement.centred(width, height));
        drawBackground(box, height);
        out.fitted(banner, type, box.centreX() - room / 2, room, 0.5, box.centreY());
    }

    /** At the foot of its room; a long one grows upwards. */
    public Rect noticeBox(String notice) {
        double padding = style.px(NOTICE_PADDING);
        double room = Math.min(out.fitter.width(notice, style.plain(12)) + 2, noticeRoom.width() - 3 * padding);
        double height = new DrawList(out.fitter).paragraph(notice, style.plain(12), 0, room, 0) + style.px(4);
        return Rect.at(
                noticeRoom.centreX() - room / 2 - padding,
                noticeRoom.bottom() - height - style.px(2),
                room + 2 * padding,
                height);
    }

    public void drawNotice(String notice) {
        if (!notice.isEmpty()) {
            Rect box = noticeBox(notice);
            double padding = style.px(NOTICE_PADDING);
            drawBackground(box, style.px(10));
            out.paragraph(
                    notice, style.plain(12), box.left() + padding, box.width() - 2 * padding, box.top() + style.px(2));
        }
    }

    private void drawBackground(Rect box, double radius) {
        PixelPalette palette = style.palette();
        int colour = Colour.faded(palette.board.window(), palette.isFlat() ? 1 : 0.88);
        out.addOver(new Drawing.RoundRect(box, radius, colour), box);
        out.add(new Drawing.RoundOutline(box, radius, style.hairline(), palette.panel.line()));
    }
}
