package dev.snakekit.play.text;

import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sizes, places and draws panels. It remembers a list's position, so that the list stays still between frames. */
final class PanelDrawer {
    /** The widths to try for a small panel; the first lies within the classic board. */
    private static final int[] WIDTHS = {36, 48, 30};

    /** Identifies the list in the last frame by its first label; null if there was none. */
    private @Nullable String list;

    private int menuRow;
    private int firstItem;

    /** Forgets the last list's position, so that the next is centred afresh. */
    void forget() {
        list = null;
    }

    /** Draws the panel in the middle of the screen, and returns where the menu's items went. */
    List<StyledLine.Target> paint(TextCanvas canvas, TextPalette palette, Panel panel) {
        if (panel.menu().layout() == Menu.Layout.LIST) {
            return list(canvas, palette, panel);
        }
        forget();
        TextPanel layout = roomiest(panel, palette, limit(canvas, WIDTHS[1]));
        return layout.draw(canvas, layout.size().centredIn(canvas.box()), 0);
    }

    /** The same, but a small panel keeps clear of {@code focus}: on the board if it can, else beyond its edges. */
    List<StyledLine.Target> paint(TextCanvas canvas, TextPalette palette, Panel panel, Region board, Region focus) {
        if (panel.menu().layout() == Menu.Layout.BUTTONS) {
            forget();
            Region inside = new Region(0, board.top() + 1, canvas.columns(), board.height() - 2);
            for (boolean anywhere : new boolean[] {false, true}) {
                Region room = anywhere ? canvas.box() : inside;
                for (int attempt = 0; attempt < 2 * WIDTHS.length; attempt++) {
                    TextPanel layout =
                            new TextPanel(panel, palette, limit(canvas, WIDTHS[attempt / 2]), attempt % 2 == 0);
                    Region place = beside(layout.size(), board, focus.grown(2, 1), room, anywhere);
                    if (layout.isWhole() && place != null && (anywhere || !layout.wrapsFigures())) {
                        return layout.draw(canvas, place, 0);
                    }
                }
            }
        }
        return paint(canvas, palette, panel);
    }

    private static Region limit(TextCanvas canvas, int width) {
        return new Region(0, 0, Math.min(canvas.columns(), width), canvas.rows());
    }

    private List<StyledLine.Target> list(TextCanvas canvas, TextPalette palette, Panel panel) {
        TextPanel layout = roomiest(panel, palette, canvas.box());
        Region place = layout.size().centredIn(canvas.box());
        String label = panel.menu().items().isEmpty()
                ? panel.title()
                : panel.menu().items().get(0).label();
        if (label.equals(list)) {
            int top = Math.min(menuRow - layout.menuOffset(), canvas.rows() - place.height());
            place = place.at(place.left(), Math.max(0, top));
        } else {
            list = label;
            firstItem = 0;
        }
        menuRow = place.top() + layout.menuOffset();
        firstItem = layout.scrolled(firstItem);
        return layout.draw(canvas, place, firstItem);
    }

    private static TextPanel roomiest(Panel panel, TextPalette palette, Region limit) {
        TextPanel spacious = new TextPanel(panel, palette, limit, true);
        return spacious.isWhole() ? spacious : new TextPanel(panel, palette, limit, false);
    }

    /**
     * The first place in the room that is clear of {@code focus}: in the middle of the board, above or below the
     * focus, or else as far off to one side as leaves most of the board in sight.
     */
    static @Nullable Region beside(Region size, Region board, Region focus, Region room, boolean sideways) {
        Region middle = size.centredIn(board);
        List<Region> places = List.of(
                middle,
                middle.at(middle.left(), focus.bottom()),
                middle.at(middle.left(), focus.top() - size.height()),
                middle.at(Math.min(board.right() + 2, room.right() - size.width()), middle.top()),
                middle.at(Math.max(board.left() - 2 - size.width(), room.left()), middle.top()));
        for (Region place : places.subList(0, sideways ? 5 : 3)) {
            if (room.contains(place) && !place.overlaps(focus)) {
                return place;
            }
        }
        return null;
    }
}
