package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.view.Colour;
import java.util.Optional;

/** Draws the status bar, the banner and the notice. */
public record OverlayDrawer(PanelStyle style, DrawList out, Rect window, Rect board) {
    /** The space between the board and the sides of the window. */
    public static final int MARGIN = 18;

    /** Left out where a panel would cover some of it. */
    public void drawStatus(Status status, Optional<Rect> panel) {
        // In line with the board's sides, unless the board is too narrow to carry it.
        double most = window.width() - style.px(2 * MARGIN);
        double width = Math.max(board.width(), Math.min(most, style.px(620)));
        double left = board.centreX() - width / 2;
        double middle = board.top() - style.px(StatusBar.HEIGHT / 2.0);
        if (panel.isPresent() && panel.get().overlaps(Rect.at(left, middle - style.px(17), width, style.px(34)))) {
            return;
        }
        new StatusBar(style, out).draw(status, left, left + width, middle);
        if (status.progress().isPresent()) {
            double height = style.px(4);
            double top = board.top() - style.px(7);
            double done =
                    height + (width - height) * Ease.clamp(status.progress().getAsDouble());
            out.add(style.backdrop(Rect.at(left, top, width, height), 3));
            out.add(new Drawing.RoundRect(
                    Rect.at(left, top, done, height),
                    height,
                    style.palette().panel.accent()));
        }
    }

    public void drawBanner(String banner, Placement placement) {
        if (banner.isEmpty()) {
            return;
        }
        double height = style.px(96);
        TextStyle type = style.strong(52);
        double room = Math.min(out.fitter.width(banner, type) + 1, window.width() - height);
        Rect box = placement.clearOfFocus(Math.max(height, room + 0.55 * height), height);
        drawBackground(box, height);
        out.fitted(banner, type, box.centreX() - room / 2, room, 0.5, box.centreY());
    }

    /** In the margin under the board; a long one grows upwards. */
    public void drawNotice(String notice) {
        if (notice.isEmpty()) {
            return;
        }
        TextStyle type = style.plain(12);
        double padding = style.px(12);
        double room = Math.min(out.fitter.width(notice, type) + 1, window.width() - 3 * padding);
        double left = window.centreX() - room / 2;
        double height = new DrawList(out.fitter).paragraph(notice, type, left, room, 0) + style.px(4);
        double top = Math.min(board.bottom() + style.px(12), window.bottom() - height - style.px(2));
        drawBackground(Rect.at(left - padding, top, room + 2 * padding, height), style.px(10));
        out.paragraph(notice, type, left, room, top + style.px(2));
    }

    private void drawBackground(Rect box, double radius) {
        PixelPalette palette = style.palette();
        int colour = Colour.faded(palette.board.window(), palette.isFlat() ? 1 : 0.88);
        out.addOver(new Drawing.RoundRect(box, radius, colour), box);
        out.add(new Drawing.RoundOutline(box, radius, style.hairline(), palette.panel.line()));
    }
}
