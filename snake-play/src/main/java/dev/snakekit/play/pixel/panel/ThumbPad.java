package dev.snakekit.play.pixel.panel;

import dev.snakekit.core.Direction;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.view.Colour;
import java.util.ArrayList;
import java.util.List;

/** Arrows in a phone's free space, where a thumb can steer without hiding the board. */
record ThumbPad(PanelStyle style, Rect box) {
    private static final int SMALLEST_WIDTH = 160;
    private static final int SMALLEST_HEIGHT = 132;

    /** Whether there is room for the arrows around a hint, with each large enough to tap. */
    boolean fits() {
        return box.width() >= style.px(SMALLEST_WIDTH) && box.height() >= style.px(SMALLEST_HEIGHT);
    }

    /** Returns where a tap steers. That is all of the pad, so that a near miss does not pause the game. */
    List<ClickTarget> draw(String hint, DrawList out) {
        // Opaque, as blending so many pixels would slow the frame in which play resumes.
        int tint = style.palette().tint();
        int ground = Colour.blend(style.palette().board.window(), tint, (tint >>> 24) / 2);
        out.add(style.palette().isFlat() ? style.backdrop(box, 12) : new Drawing.RoundRect(box, style.px(12), ground));
        int ink = Colour.faded(style.palette().panel.quiet(), style.palette().isFlat() ? 1 : 0.5);
        double reach = Math.min(box.height() / 2.0, style.px(110));
        List<ClickTarget> targets = new ArrayList<>();
        for (Direction way : Direction.values()) {
            double x = box.centreX() + way.dx() * (Math.min(box.width() / 2.0, style.px(150)) - style.px(20));
            double y = box.centreY() + way.dy() * (reach - style.px(22));
            out.add(new Drawing.Chevron(x, y, style.px(24), way.ordinal() - 1, ink));
            targets.add(new ClickTarget(area(way, reach), new Input.Swipe(way)));
        }
        int inset = (int) style.px(34);
        out.centredParagraph(hint, style.quiet(14), box.columns(box.left() + inset, box.right() - inset));
        return targets;
    }

    /** Left and right share a band across the middle, and up and down have what is above and below it. */
    private Rect area(Direction way, double reach) {
        Rect band = box.rows((int) (box.centreY() - reach / 3), (int) (box.centreY() + reach / 3));
        return switch (way) {
            case UP -> box.rows(box.top(), band.top());
            case DOWN -> box.rows(band.bottom(), box.bottom());
            case LEFT -> band.columns(box.left(), (int) box.centreX());
            case RIGHT -> band.columns((int) box.centreX(), box.right());
        };
    }
}
