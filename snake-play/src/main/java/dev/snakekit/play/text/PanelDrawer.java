package dev.snakekit.play.text;

import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sizes, places and draws panels. It remembers a list's position, so that the list stays still between frames. */
final class PanelDrawer {
    /** The widths to try for a small panel; the first lies within the classic board. */
    private static final List<Integer> WIDTHS = List.of(36, 48, 30, 64, 80);

    private static final int USUAL_WIDTH = 48;
    private static final int WIDTH_FOR_TILES = 80;

    /** Identifies the list in the last frame by its first label; null if there was none. */
    private @Nullable String list;

    private int menuRow;
    private int firstItem;

    /** Forgets the last list's position, so that the next is centred afresh. */
    void forget() {
        list = null;
    }

    /** Draws the panel in the middle of the room, and returns where the menu's items went. */
    List<StyledLine.Target> paint(TextCanvas canvas, TextPalette palette, Panel panel, Region room) {
        if (panel.menu().layout() == Menu.Layout.LIST) {
            return list(canvas, palette, panel, room);
        }
        forget();
        TextPanel layout = roomiest(panel.withoutTiles(), palette, limit(room, USUAL_WIDTH));
        return layout.draw(canvas, layout.size().centredIn(room), 0);
    }

    /**
     * The same, but a small panel keeps clear of {@code kept}: on the board if it can, else beyond its edges, and else
     * without its pictures.
     */
    List<StyledLine.Target> paint(
            TextCanvas canvas, TextPalette palette, Panel panel, Region room, Region board, List<Region> kept) {
        if (panel.menu().layout() == Menu.Layout.LIST) {
            return list(canvas, palette, panel, room);
        }
        forget();
        boolean tiles = !panel.menu().tiles().isEmpty();
        List<Integer> widths = tiles ? List.of(WIDTH_FOR_TILES) : WIDTHS;
        Region inside = new Region(
                0, board.top() + 1, room.width(), Math.min(board.bottom() - 1, room.bottom()) - board.top() - 1);
        Region underStatus = new Region(0, board.top(), room.width(), room.bottom() - board.top());
        for (Region within : List.of(inside, underStatus, room)) {
            boolean anywhere = within.equals(room);
            for (int attempt = 0; attempt < 2 * widths.size(); attempt++) {
                TextPanel layout =
                        new TextPanel(panel, palette, limit(room, widths.get(attempt / 2)), attempt % 2 == 0);
                Region place = beside(layout.size(), board, kept, within, anywhere);
                if (layout.isWhole() && place != null && (anywhere || !layout.wrapsFigures())) {
                    return layout.draw(canvas, place, 0);
                }
            }
        }
        return tiles
                ? paint(canvas, palette, panel.withoutTiles(), room, board, kept)
                : paint(canvas, palette, panel, room);
    }

    private static Region limit(Region room, int width) {
        return new Region(0, 0, Math.min(room.width(), width), room.height());
    }

    private List<StyledLine.Target> list(TextCanvas canvas, TextPalette palette, Panel panel, Region room) {
        TextPanel layout = roomiest(panel, palette, room);
        Region place = layout.size().centredIn(room);
        String label = panel.menu().items().isEmpty()
                ? panel.title()
                : panel.menu().items().get(0).label();
        if (label.equals(list)) {
            int top = Math.min(menuRow - layout.menuOffset(), room.height() - place.height());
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
     * The first place in the room that is clear of {@code kept}: in the middle of the board, below or above one of
     * those, or else as far off to one side as leaves most of the board in sight.
     */
    static @Nullable Region beside(Region size, Region board, List<Region> kept, Region room, boolean sideways) {
        Region middle = size.centredIn(board);
        List<Region> places = new ArrayList<>(List.of(middle));
        kept.forEach(box -> places.add(middle.at(middle.left(), box.bottom())));
        kept.forEach(box -> places.add(middle.at(middle.left(), box.top() - size.height())));
        if (sideways) {
            places.add(middle.at(Math.min(board.right() + 2, room.right() - size.width()), middle.top()));
            places.add(middle.at(Math.max(board.left() - 2 - size.width(), room.left()), middle.top()));
        }
        return places.stream()
                .filter(place -> room.contains(place) && kept.stream().noneMatch(place::overlaps))
                .findFirst()
                .orElse(null);
    }
}
