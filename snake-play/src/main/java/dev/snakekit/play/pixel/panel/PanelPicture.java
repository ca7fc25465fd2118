package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Drawing;
import dev.snakekit.play.pixel.raster.Ease;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextFitter;
import dev.snakekit.play.pixel.raster.TextRun;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.view.Colour;
import dev.snakekit.play.view.Scrolling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A panel in its place, ready to draw and to be clicked. */
public final class PanelPicture {
    private static final int NARROW_CARD = 340;
    private static final int NARROWEST_CARD = 290;

    public final Rect box;
    private final Panel panel;
    private final OverlayRoom placement;
    private final PanelLayout layout;
    private final int firstRow;
    private final DrawList content;
    private final List<ClickTarget> targets = new ArrayList<>();

    /**
     * Lays it out. If the previous panel had the same list, the list keeps its place and its scrolling. Otherwise the
     * row under the pointer would change with each click.
     */
    public PanelPicture(
            Panel panel, PanelStyle style, TextFitter fitter, OverlayRoom placement, @Nullable PanelPicture previous) {
        this.panel = panel;
        this.placement = placement;
        this.layout = layOut(panel, style, fitter, placement);
        Menu menu = panel.menu();
        int scrolled = 0;
        if (previous != null
                && previous.listStart().isPresent()
                && previous.listStart().equals(listStart())) {
            scrolled = previous.firstRow;
            double top = previous.box.top() + previous.layout.menuTop() - layout.menuTop();
            this.box = placement.centredAcross(top, layout.width(), layout.height());
        } else if (PanelLayout.isList(panel)) {
            this.box = placement.centred(layout.width(), layout.height());
        } else {
            this.box = placement
                    .clear(layout.width(), layout.height())
                    .or(() -> placement.headsOnly().clear(layout.width(), layout.height()))
                    .orElse(placement.centred(layout.width(), layout.height()));
        }
        this.firstRow = Scrolling.firstRow(
                scrolled, menu.selected(), layout.rows(), menu.items().size());
        this.content = new DrawList(fitter);
        layout.draw(content, targets, box.left(), box.top(), firstRow);
        if (layout.aside() > 0) {
            layout.drawAside(content, box, panel.preview().orElseThrow());
        }
    }

    /** To stay clear of named snakes a card shrinks a little, then does without pictures, and then shrinks further. */
    private static PanelLayout layOut(Panel panel, PanelStyle style, TextFitter fitter, OverlayRoom placement) {
        if (style.isForFingers()) {
            return layOutForFingers(panel, style, fitter, placement);
        }
        if (!placement.snakes().isEmpty()) {
            for (Panel form : List.of(panel, panel.withoutTiles())) {
                double least = form.menu().tiles().isEmpty() ? 0.55 : 0.7;
                for (double share = 1; share > least; share *= 0.95) {
                    PanelStyle smaller = new PanelStyle(style.palette(), style.unit() * share);
                    PanelLayout layout = PanelLayout.fitting(form, smaller, fitter, placement.room());
                    if (placement.clear(layout.width(), layout.height()).isPresent()) {
                        return layout;
                    }
                }
            }
        }
        return PanelLayout.fitting(panel, style, fitter, placement.room());
    }

    /**
     * To fit, and to stay clear of named snakes, a card first takes further rows, then does without pictures, and then
     * without its tiles, which the menu has too. At worst it stays clear of the heads alone.
     */
    private static PanelLayout layOutForFingers(
            Panel panel, PanelStyle style, TextFitter fitter, OverlayRoom placement) {
        Rect room = placement.room();
        for (OverlayRoom aim : List.of(placement, placement.headsOnly())) {
            for (Panel form : List.of(panel, panel.withoutTiles(), upToItsTiles(panel))) {
                for (double widest : List.of((double) room.width(), style.px(NARROW_CARD), style.px(NARROWEST_CARD))) {
                    Rect part = room.columns(0, Math.min(room.width(), (int) widest));
                    PanelLayout layout = PanelLayout.fullSize(form, style, fitter, part);
                    if (layout.height() <= room.height()
                            && (aim.snakes().isEmpty()
                                    || aim.clear(layout.width(), layout.height())
                                            .isPresent())) {
                        return layout;
                    }
                }
            }
        }
        return PanelLayout.fullSize(panel.withoutTiles(), style, fitter, room);
    }

    /** Only tiles at the end go, so that the other items keep their positions. */
    private static Panel upToItsTiles(Panel panel) {
        Menu menu = panel.menu();
        int kept = menu.plainItems().stream().reduce(-1, Math::max) + 1;
        Menu shorter = new Menu(menu.layout(), menu.items().subList(0, kept), Math.min(menu.selected(), kept - 1));
        return new Panel(panel.title(), panel.blocks(), shorter, panel.preview(), panel.hint());
    }

    private Optional<String> listStart() {
        return PanelLayout.isList(panel)
                ? Optional.of(panel.menu().items().get(0).label())
                : Optional.empty();
    }

    public boolean shows(Panel other, PanelStyle style, OverlayRoom where) {
        return layout.style().palette() == style.palette() && placement.equals(where) && panel.equals(other);
    }

    /** Adds the panel, faded in by a share from 0 to 1, and returns any pixels that must be painted whole. */
    public @Nullable Rect draw(DrawList out, double entrance) {
        if (layout.style().isForFingers()) {
            drawOpaque(out, layout.style());
            return null;
        }
        double opacity = Ease.out(entrance);
        TranslucentPanel drawing = new TranslucentPanel(box, layout.style(), content.drawings, opacity);
        out.addOver(drawing, box);
        for (TextRun label : content.labels) {
            out.labels.add(label.faded(opacity));
        }
        return drawing.bounds();
    }

    /** A phone has too many pixels to blur and fade within a frame. */
    private void drawOpaque(DrawList out, PanelStyle style) {
        int tint = style.palette().panel.background();
        int colour = Colour.blend(style.palette().board.floor(), tint, tint >>> 24);
        double radius = style.px(TranslucentPanel.RADIUS);
        out.addOver(new Drawing.RoundRect(box, radius, colour), box);
        out.add(new Drawing.RoundOutline(
                box, radius, style.hairline(), style.palette().panel.line()));
        out.drawings.addAll(content.drawings);
        out.labels.addAll(content.labels);
    }

    /** What a click here means. One that just misses an item means nothing, so that the list stays open. */
    public Optional<Input> clickAt(double x, double y) {
        boolean onList = PanelLayout.isList(panel) && box.contains(x, y);
        return ClickTarget.at(x, y, targets).or(() -> onList ? Optional.empty() : Optional.of(Input.Signal.CLICK));
    }
}
