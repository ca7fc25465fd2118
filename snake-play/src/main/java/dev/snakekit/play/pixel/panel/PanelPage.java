package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.board.BoardPicture;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextFitter;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Control;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Motion;
import dev.snakekit.play.scene.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A panel that takes a phone's whole screen. Its blocks and menu scroll, while the title, the preview and the hint stay
 * in place. It lies on a plain ground, so that scrolling repaints little but text.
 */
public final class PanelPage {
    private static final int HEADER = 52;
    private static final int GAP = 10;
    private static final int WIDEST = 560;

    private final Panel panel;
    private final PanelStyle style;
    private final Rect window;
    private final Rect header;
    private final Rect aside;
    private final Rect body;
    private final double length;
    private final DrawList fixed;
    private final List<ClickTarget> targets = new ArrayList<>();
    private DrawList content;
    private double scrolled;

    /** It stays scrolled as the previous page was, if that showed the same list. */
    public PanelPage(Panel panel, PanelStyle style, TextFitter fitter, Rect window, @Nullable PanelPage previous) {
        this.panel = panel;
        this.style = style;
        this.window = window;
        this.fixed = new DrawList(fitter);
        this.content = new DrawList(fitter);
        this.header = window.rows(window.top(), window.top() + style.target(HEADER));
        Rect rest = window.rows(header.bottom(), window.bottom());
        this.aside = asideIn(rest);
        Rect free = aside.left() > rest.left()
                ? rest.columns(rest.left(), aside.left())
                : rest.rows(rest.top(), aside.top());
        double width = Math.min(free.width() - style.px(2 * GAP), style.px(WIDEST));
        this.body = Rect.at(free.centreX() - width / 2, free.top(), width, free.height());
        drawHeader();
        drawAside();
        this.length = layOut();
        Menu menu = panel.menu();
        boolean continues = previous != null && previous.hasListOf(panel);
        if (previous != null && continues) {
            scrollBy(previous.scrolled);
        }
        if (menu.selected()
                != (previous != null && continues ? previous.panel.menu().selected() : 0)) {
            reveal(menu.selected());
        }
    }

    /** A change of language changes the title, but not the place in the list. */
    private boolean hasListOf(Panel other) {
        Menu menu = panel.menu();
        return panel.title().equals(other.title())
                || (menu.selected() > 0
                        && menu.selected() == other.menu().selected()
                        && menu.items().size() == other.menu().items().size());
    }

    public boolean shows(Panel other, PanelStyle otherStyle, Rect otherWindow) {
        return style.equals(otherStyle) && window.equals(otherWindow) && panel.equals(other);
    }

    /** The place of the preview and the hint: to the right of a sideways page's list, or else under it. */
    private Rect asideIn(Rect rest) {
        if (panel.preview().isPresent() && window.width() > window.height()) {
            return rest.columns(rest.right() - (int) (0.38 * rest.width()), rest.right());
        }
        double room = rest.width() - style.px(2 * GAP);
        double height = panel.preview().isPresent()
                ? Math.max(style.px(104), 0.19 * rest.height())
                : panel.hint().isEmpty()
                        ? 0
                        : new DrawList(fixed.fitter).paragraph(panel.hint(), style.quiet(14), 0, room, 0)
                                + style.px(2 * GAP);
        return rest.rows(rest.bottom() - (int) height, rest.bottom());
    }

    private Rect backButton() {
        return header.columns(header.left(), header.left() + header.height());
    }

    private void drawHeader() {
        int ink = style.palette().panel.text();
        drawGround(header, header.rows(header.bottom() - style.hairline(), header.bottom()));
        double inset = style.px(GAP);
        if (PanelLayout.isList(panel)) {
            Rect back = backButton();
            fixed.add(new SymbolSprite(Control.Symbol.BACK, back.centreX(), back.centreY(), style.px(10), ink));
            inset = back.width();
        }
        fixed.fitted(
                panel.title(),
                style.strong(21),
                header.left() + inset,
                header.width() - 2 * inset,
                0.5,
                header.centreY());
    }

    private void drawGround(Rect area, Rect line) {
        fixed.add(new Drawing.Fill(area, style.palette().board.window()));
        fixed.add(new Drawing.Fill(line, style.palette().panel.line()));
    }

    private void drawAside() {
        boolean beside = aside.left() > window.left();
        if (!beside && !aside.isEmpty()) {
            drawGround(aside, aside.rows(aside.top(), aside.top() + style.hairline()));
        }
        Rect inner = aside.grown(-style.px(GAP));
        Rect forHint = inner;
        if (panel.preview().isPresent()) {
            Field preview = panel.preview().get();
            int split = beside ? inner.bottom() - (int) style.px(84) : inner.left() + (int) (0.36 * inner.width());
            Rect frame = beside ? inner.rows(inner.top(), split) : inner.columns(inner.left(), split);
            forHint = beside
                    ? inner.rows(split, inner.bottom())
                    : inner.columns(split + (int) style.px(GAP), inner.right());
            new BoardPicture(preview.board(), frame, style.palette(), style.px(0.6))
                    .draw(preview, Motion.STILL, fixed, new DirtyRegion(frame));
        }
        fixed.centredParagraph(panel.hint(), style.quiet(14), forHint);
    }

    /** Lays out what scrolls, and returns its height. */
    private double layOut() {
        content = new DrawList(fixed.fitter);
        targets.clear();
        double top = body.top() - Math.rint(scrolled);
        double y = top + style.px(GAP);
        for (Block block : panel.blocks()) {
            y += new BlockDrawer(style, content).draw(block, body.left(), body.width(), y) + style.px(GAP);
        }
        Menu menu = panel.menu();
        y += PanelLayout.isList(panel)
                ? new PageList(style, content, targets).draw(menu, body.left(), body.width(), y)
                : new ButtonDrawer(style, content, targets).draw(menu, body.left(), body.width(), y);
        Rect seen = window.rows(body.top(), body.bottom());
        content.drawings.removeIf(drawing -> !drawing.bounds().overlaps(seen));
        content.labels.removeIf(
                label -> !seen.contains(seen.centreX(), label.bounds().centreY()));
        return y + style.px(GAP) - top;
    }

    private void reveal(int item) {
        targets.stream()
                .filter(target -> target.input().equals(new Input.Pick(item, 0)))
                .map(ClickTarget::box)
                .findFirst()
                .ifPresent(row ->
                        scrollBy(Math.min(row.top() - body.top(), Math.max(0, row.bottom() - body.bottom()))));
    }

    /** Moves the content up by that many pixels, as far as it goes. Returns whether it moved. */
    public boolean scrollBy(double pixels) {
        double before = scrolled;
        scrolled = Math.max(0, Math.min(scrolled + pixels, length - body.height()));
        if (scrolled != before) {
            layOut();
        }
        return scrolled != before;
    }

    public void draw(DrawList out) {
        out.drawings.addAll(content.drawings);
        out.labels.addAll(content.labels);
        // Text is set over all pixels, so it cannot slide under the parts that stay.
        out.labels.removeIf(
                label -> label.bounds().overlaps(header) || label.bounds().overlaps(aside));
        out.drawings.addAll(fixed.drawings);
        out.labels.addAll(fixed.labels);
        if (length > body.height()) {
            double share = body.height() / length;
            Rect thumb = Rect.at(
                    body.right() + style.px(3), body.top() + share * scrolled, style.px(4), share * body.height());
            out.add(new Drawing.RoundRect(
                    thumb, style.px(2), style.palette().panel.quiet()));
        }
    }

    /** What a click here means. */
    public Optional<Input> clickAt(double x, double y) {
        if (PanelLayout.isList(panel) && backButton().contains(x, y)) {
            return Optional.of(Input.Key.ESCAPE);
        }
        return body.contains(x, y) ? ClickTarget.at(x, y, targets) : Optional.empty();
    }
}
