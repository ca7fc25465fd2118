package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.scene.Status;

/**
 * How a phone's screen is shared out. Upright, the figures are above the board and the controls at the foot, with a
 * pad for the thumb between. Sideways, the board has the whole height; the figures stand to its left, and the controls
 * and the pad to its right.
 *
 * @param board the most that the board may take
 * @param hint the pad, which holds the hint
 * @param seekBar empty unless the status has progress
 */
public record PhoneLayout(boolean upright, Rect board, Rect figures, Rect hint, Rect seekBar, Rect controls) {
    static final int GAP = 6;
    static final int FIGURE_HEIGHT = 50;
    static final int CONTROL_HEIGHT = 56;

    private static final int HINT_HEIGHT = 26;
    private static final int SIDE_WIDTH = 96;
    private static final int WIDEST_SIDE = 240;

    public static PhoneLayout of(Rect window, PanelStyle style, Status status) {
        Rect all = window.grown(-style.px(GAP));
        boolean upright = window.height() >= window.width();
        if (status.equals(Status.NONE)) {
            Rect none = new Rect(0, 0, 0, 0);
            return new PhoneLayout(upright, all, none, none, none, none);
        }
        int seek = status.progress().isPresent() ? style.target(0) : 0;
        return upright
                ? upright(all, style, seek)
                : sideways(all, style, seek, status.controls().size());
    }

    private static PhoneLayout upright(Rect all, PanelStyle style, int seek) {
        int boardTop = all.top() + (int) style.px(FIGURE_HEIGHT + GAP);
        int controlsTop = all.bottom() - style.target(CONTROL_HEIGHT);
        int hintTop = controlsTop - seek - (int) style.px(HINT_HEIGHT);
        return new PhoneLayout(
                true,
                all.rows(boardTop, hintTop),
                all.rows(all.top(), all.top() + (int) style.px(FIGURE_HEIGHT)),
                all.rows(hintTop, controlsTop - seek),
                all.rows(controlsTop - seek, controlsTop),
                all.rows(controlsTop, all.bottom()));
    }

    private static PhoneLayout sideways(Rect all, PanelStyle style, int seek, int controls) {
        int side = (int) style.px(SIDE_WIDTH);
        int gap = (int) style.px(GAP);
        Rect middle = all.columns(all.left() + side + gap, all.right() - side - gap);
        Rect right = all.columns(all.right() - side, all.right());
        int hintTop = all.top() + controls * (style.target(CONTROL_HEIGHT) + gap);
        return new PhoneLayout(
                false,
                middle.rows(all.top(), all.bottom() - seek),
                all.columns(all.left(), all.left() + side),
                right.rows(hintTop, all.bottom()),
                middle.rows(all.bottom() - seek, all.bottom()),
                right);
    }

    /** The same, once the board has its place: what stands beside it takes the room that it leaves. */
    public PhoneLayout around(Rect shown, PanelStyle style) {
        int gap = (int) style.px(GAP);
        if (figures.isEmpty()) {
            return this;
        }
        if (upright) {
            Rect pad = hint.rows(Math.min(hint.top(), shown.bottom() + gap), hint.bottom());
            return new PhoneLayout(true, board, figures, pad, seekBar, controls);
        }
        int widest = (int) style.px(WIDEST_SIDE);
        int left = Math.min(shown.left() - gap, figures.left() + widest);
        int right = Math.max(shown.right() + gap, controls.right() - widest);
        return new PhoneLayout(
                false,
                board,
                figures.columns(figures.left(), left),
                hint.columns(right, hint.right()),
                seekBar.columns(left + gap, right - gap),
                controls.columns(right, controls.right()));
    }

    /** Where a notice may lie without covering a control. */
    public Rect noticeRoom() {
        return upright && !hint.isEmpty() ? board.union(hint) : board;
    }
}
