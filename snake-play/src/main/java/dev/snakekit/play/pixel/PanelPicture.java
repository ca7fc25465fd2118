package dev.snakekit.play.pixel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.view.Scrolling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A panel in its place, ready to draw and to be clicked. */
final class PanelPicture {
    final Box box;
    private final Panel panel;
    private final Placement placement;
    private final PanelLayout layout;
    private final int firstRow;
    private final Sketch content;
    private final List<Target> targets = new ArrayList<>();

    /**
     * Lays it out. A list that follows on from the previous panel's stays where that was, as far as it can, or the row
     * under the pointer would change with each click.
     */
    PanelPicture(
            Panel panel, Style style, Typesetter typesetter, Placement placement, @Nullable PanelPicture previous) {
        this.panel = panel;
        this.placement = placement;
        this.layout = PanelLayout.fitting(panel, style, typesetter, placement.room());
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
            this.box = placement.clearOfFocus(layout.width(), layout.height());
        }
        this.firstRow = Scrolling.firstRow(
                scrolled, menu.selected(), layout.rows(), menu.items().size());
        this.content = new Sketch(typesetter);
        layout.draw(content, targets, box.left(), box.top(), firstRow);
        if (layout.aside() > 0) {
            layout.drawAside(content, box, panel.preview().orElseThrow());
        }
    }

    private Optional<String> listStart() {
        return PanelLayout.isList(panel)
                ? Optional.of(panel.menu().items().get(0).label())
                : Optional.empty();
    }

    boolean shows(Panel other, Style style, Placement where) {
        return layout.style().palette() == style.palette() && placement.equals(where) && panel.equals(other);
    }

    /** Adds the panel, which has appeared this far, and returns its glass. */
    Glass draw(Sketch sketch, double entrance) {
        double opacity = Ease.out(entrance);
        Glass glass = new Glass(box, layout.style(), content.drawings, opacity);
        sketch.addOver(glass, box);
        for (Label label : content.labels) {
            sketch.labels.add(label.faded(opacity));
        }
        return glass;
    }

    /** What a click here means. Next to an item of a list it was a miss, which should not close the list. */
    Optional<Input> clickAt(double x, double y) {
        for (Target target : targets) {
            if (target.box().contains(x, y)) {
                return Optional.of(target.pick());
            }
        }
        return PanelLayout.isList(panel) && box.contains(x, y) ? Optional.empty() : Optional.of(Input.Signal.CLICK);
    }
}
