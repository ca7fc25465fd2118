package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.BoardPicture;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextFitter;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import java.util.ArrayList;
import java.util.List;

/**
 * The size of a panel's parts.
 *
 * @param width of the whole panel
 * @param aside the width of the column that holds the preview and the hint; 0 if there is none
 * @param rows how many items of its list are in sight
 */
public record PanelLayout(Panel panel, PanelStyle style, TextFitter fitter, double width, double aside, int rows) {
    private static final int PADDING = 24;
    private static final int GAP = 14;
    private static final int ASIDE = 264;
    private static final int WIDEST_TEXT = 440;
    private static final int NARROWEST_CARD = 380;
    private static final int FEWEST_ROWS = 5;

    /** In a small window it first shrinks a little, then scrolls its list, and then shrinks as far as it must. */
    public static PanelLayout fitting(Panel panel, PanelStyle preferred, TextFitter fitter, Rect room) {
        int items = isList(panel) ? panel.menu().items().size() : 0;
        for (double share = 1; ; share *= 0.95) {
            PanelStyle style = new PanelStyle(preferred.palette(), preferred.unit() * share);
            double wanted = contentWidth(panel, style, fitter) + style.px(2 * PADDING);
            double aside = Math.min(style.px(ASIDE), room.width() - wanted);
            if (panel.preview().isEmpty() || items < FEWEST_ROWS || aside < style.px(0.6 * ASIDE)) {
                aside = 0;
            }
            double width = Math.min(wanted + aside, room.width());
            double besideList = new PanelLayout(panel, style, fitter, width, aside, 0).height();
            int rows = (int) Math.min(items, (room.height() - besideList) / MenuDrawer.rowHeight(style));
            boolean enoughRows = rows == items || (share < 0.9 && rows >= FEWEST_ROWS);
            // Buttons and tiles take further rows rather than shrink.
            double least = items > 0 ? wanted : Math.min(wanted, style.px(NARROWEST_CARD));
            if ((enoughRows && besideList <= room.height() && 0.9 * least <= room.width()) || share < 0.3) {
                return new PanelLayout(panel, style, fitter, width, aside, Math.max(rows, Math.min(items, 1)));
            }
        }
    }

    /** A card for fingers, which may be taller than the room. In a narrow room it takes the whole width. */
    static PanelLayout fullSize(Panel panel, PanelStyle style, TextFitter fitter, Rect room) {
        double least = style.px(room.width() < style.px(WIDEST_TEXT) ? WIDEST_TEXT : ASIDE);
        double wanted = Math.max(contentWidth(panel, style, fitter) + 2 * padding(style), least);
        return new PanelLayout(panel, style, fitter, Math.min(wanted, room.width()), 0, 0);
    }

    private static double padding(PanelStyle style) {
        return style.px(style.isForFingers() ? 14 : PADDING);
    }

    public static boolean isList(Panel panel) {
        return panel.menu().layout() == Menu.Layout.LIST
                && !panel.menu().items().isEmpty();
    }

    private static double contentWidth(Panel panel, PanelStyle style, TextFitter fitter) {
        DrawList scratch = new DrawList(fitter);
        double widest = Math.min(fitter.width(panel.title(), title(style)), style.px(WIDEST_TEXT));
        for (Block block : panel.blocks()) {
            widest = Math.max(widest, Math.min(new BlockDrawer(style, scratch).width(block), style.px(WIDEST_TEXT)));
        }
        widest = Math.max(
                widest,
                isList(panel)
                        ? new MenuDrawer(style, scratch, List.of()).width(panel.menu())
                        : new ButtonDrawer(style, scratch, List.of()).width(panel.menu()));
        // A list's width does not follow its hint or its blocks, which change while the pointer is on it.
        double least = isList(panel)
                ? style.px(panel.blocks().isEmpty() ? 340 : WIDEST_TEXT)
                : Math.max(style.px(200), Math.min(fitter.width(panel.hint(), style.quiet(12)), style.px(340)));
        return Math.ceil(Math.max(widest, least)) + 2;
    }

    private static TextStyle title(PanelStyle style) {
        return style.strong(26);
    }

    public double height() {
        return draw(new DrawList(fitter), new ArrayList<>(), 0, 0, 0);
    }

    /** How far below the panel's top its menu starts. */
    double menuTop() {
        return drawHeading(new DrawList(fitter), 0, 0);
    }

    /** Draws all but the preview, and returns the height. */
    public double draw(DrawList out, List<ClickTarget> targets, int panelLeft, int top, int firstRow) {
        double left = panelLeft + padding(style);
        double room = width - 2 * padding(style);
        double y = drawHeading(out, left, top);

        if (isList(panel)) {
            y += new MenuDrawer(style, out, targets).drawList(panel.menu(), firstRow, rows, left, room - aside, y);
        } else {
            y += new ButtonDrawer(style, out, targets).draw(panel.menu(), left, room, y);
        }
        if (aside == 0 && !panel.hint().isEmpty()) {
            y += style.px(GAP - 2);
            y += out.paragraph(panel.hint(), style.quiet(12), left, room, y) - style.px(6);
        }
        return y + padding(style) - top;
    }

    private double drawHeading(DrawList out, double left, double top) {
        double room = width - 2 * padding(style);
        double y = top + padding(style) - style.px(4);
        out.fitted(panel.title(), title(style), left, room, 0.5, y + style.px(16));
        y += style.px(32);
        for (Block block : panel.blocks()) {
            y += style.px(block instanceof Block.Text ? GAP / 2.0 : GAP);
            y += new BlockDrawer(style, out).draw(block, left, room, y);
        }
        return y + style.px(GAP);
    }

    /** The preview, and the hint under it, on a backdrop as tall as the list. */
    void drawAside(DrawList out, Rect box, Field preview) {
        double inset = style.px(GAP);
        double backdropWidth = aside - style.px(PADDING - 4);
        double left = box.right() - style.px(PADDING) - backdropWidth;
        Rect backdrop = Rect.at(left, box.top() + menuTop(), backdropWidth, rows * MenuDrawer.rowHeight(style));
        out.add(style.backdrop(backdrop, 14));
        double room = backdropWidth - 2 * inset;
        double forHint = style.px(76);
        double height = Math.min(room, backdrop.height() - inset - forHint);
        Rect frame = Rect.at(left + inset, backdrop.centreY() - (height + forHint - inset) / 2, room, height);
        BoardPicture board = new BoardPicture(preview.board(), frame, style.palette(), style.px(0.9));
        board.draw(preview, Motion.STILL, out, new DirtyRegion(frame));
        out.paragraph(
                panel.hint(),
                style.quiet(12.5),
                left + inset,
                room,
                board.bounds().bottom() + inset);
    }
}
