package dev.snakekit.play.pixel;

import dev.snakekit.play.scene.Status;
import java.util.Optional;

/** What is shown around and over the board, other than a panel. */
record Surround(Style style, Sketch sketch, Box window, Box board) {
    /** Left out where a panel would cover some of it. */
    void drawStatus(Status status, Optional<Box> panel) {
        // In line with the board's sides, unless the board is too narrow to carry it.
        double most = window.width() - style.px(2 * Renderer.MARGIN);
        double width = Math.max(board.width(), Math.min(most, style.px(620)));
        double left = board.centreX() - width / 2;
        double middle = board.top() - style.px(StatusBar.HEIGHT / 2.0);
        if (panel.isPresent() && panel.get().overlaps(Box.at(left, middle - style.px(17), width, style.px(34)))) {
            return;
        }
        new StatusBar(style, sketch).draw(status, left, left + width, middle);
        if (status.progress().isPresent()) {
            double height = style.px(4);
            double top = board.top() - style.px(7);
            double done =
                    height + (width - height) * Ease.clamp(status.progress().getAsDouble());
            sketch.add(style.well(Box.at(left, top, width, height), 3));
            sketch.add(new Drawing.Plate(
                    Box.at(left, top, done, height),
                    height,
                    style.palette().chrome.accent()));
        }
    }

    void drawBanner(String banner, Placement placement) {
        if (banner.isEmpty()) {
            return;
        }
        double height = style.px(96);
        Type type = style.strong(52);
        double room = Math.min(sketch.typesetter.width(banner, type) + 1, window.width() - height);
        Box box = placement.clearOfFocus(Math.max(height, room + 0.55 * height), height);
        drawPlate(box, height);
        sketch.fitted(banner, type, box.centreX() - room / 2, room, 0.5, box.centreY());
    }

    /** In the margin under the board; a long one grows upwards. */
    void drawNotice(String notice) {
        if (notice.isEmpty()) {
            return;
        }
        Type type = style.plain(12);
        double padding = style.px(12);
        double room = Math.min(sketch.typesetter.width(notice, type) + 1, window.width() - 3 * padding);
        double left = window.centreX() - room / 2;
        double height = new Sketch(sketch.typesetter).paragraph(notice, type, left, room, 0) + style.px(4);
        double top = Math.min(board.bottom() + style.px(12), window.bottom() - height - style.px(2));
        drawPlate(Box.at(left - padding, top, room + 2 * padding, height), style.px(10));
        sketch.paragraph(notice, type, left, room, top + style.px(2));
    }

    private void drawPlate(Box box, double radius) {
        Palette palette = style.palette();
        int colour = Colour.faded(palette.land.window(), palette.isFlat() ? 1 : 0.88);
        sketch.addOver(new Drawing.Plate(box, radius, colour), box);
        sketch.add(new Drawing.Rim(box, radius, style.hairline(), palette.chrome.line()));
    }
}
