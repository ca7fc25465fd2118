package dev.snakekit.play.text;

import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds each panel a shape and a place, and remembers where a list stands so that it does not jump about. */
final class PanelArt {
    /** The widths to try for a small panel; the first lies within the classic board. */
    private static final int[] WIDTHS = {36, 48, 30};

    /** The first label of the list on show, which tells it from the next one. */
    private @Nullable String list;

    private int menuRow;
    private int firstItem;

    /** Nothing is on show any more where it was. */
    void forget() {
        list = null;
    }

    /** Draws the panel in the middle of the screen, and returns where the menu's items went. */
    List<Line.Target> paint(Canvas canvas, Palette palette, Panel panel) {
        if (panel.menu().layout() == Menu.Layout.LIST) {
            return list(canvas, palette, panel);
        }
        forget();
        Sheet sheet = roomiest(panel, palette, limit(canvas, WIDTHS[1]));
        return sheet.draw(canvas, sheet.size().centredIn(canvas.box()), 0);
    }

    /** The same, but a small panel keeps clear of {@code focus}: on the board if it can, else beyond its edges. */
    List<Line.Target> paint(Canvas canvas, Palette palette, Panel panel, Box board, Box focus) {
        if (panel.menu().layout() == Menu.Layout.BUTTONS) {
            forget();
            Box inside = new Box(0, board.top() + 1, canvas.columns(), board.height() - 2);
            for (boolean anywhere : new boolean[] {false, true}) {
                Box room = anywhere ? canvas.box() : inside;
                for (int attempt = 0; attempt < 2 * WIDTHS.length; attempt++) {
                    Sheet sheet = new Sheet(panel, palette, limit(canvas, WIDTHS[attempt / 2]), attempt % 2 == 0);
                    Box place = beside(sheet.size(), board, focus.grown(2, 1), room, anywhere);
                    if (sheet.isWhole() && place != null && (anywhere || !sheet.wrapsFigures())) {
                        return sheet.draw(canvas, place, 0);
                    }
                }
            }
        }
        return paint(canvas, palette, panel);
    }

    private static Box limit(Canvas canvas, int width) {
        return new Box(0, 0, Math.min(canvas.columns(), width), canvas.rows());
    }

    private List<Line.Target> list(Canvas canvas, Palette palette, Panel panel) {
        Sheet sheet = roomiest(panel, palette, canvas.box());
        Box place = sheet.size().centredIn(canvas.box());
        String label = panel.menu().items().isEmpty()
                ? panel.title()
                : panel.menu().items().get(0).label();
        if (label.equals(list)) {
            int top = Math.min(menuRow - sheet.menuOffset(), canvas.rows() - place.height());
            place = place.at(place.left(), Math.max(0, top));
        } else {
            list = label;
            firstItem = 0;
        }
        menuRow = place.top() + sheet.menuOffset();
        firstItem = sheet.scrolled(firstItem);
        return sheet.draw(canvas, place, firstItem);
    }

    private static Sheet roomiest(Panel panel, Palette palette, Box limit) {
        Sheet spacious = new Sheet(panel, palette, limit, true);
        return spacious.isWhole() ? spacious : new Sheet(panel, palette, limit, false);
    }

    /**
     * The first place in the room that is clear of {@code focus}: in the middle of the board, above or below the
     * focus, or else as far off to one side as leaves most of the board in sight.
     */
    static @Nullable Box beside(Box size, Box board, Box focus, Box room, boolean sideways) {
        Box middle = size.centredIn(board);
        List<Box> places = List.of(
                middle,
                middle.at(middle.left(), focus.bottom()),
                middle.at(middle.left(), focus.top() - size.height()),
                middle.at(Math.min(board.right() + 2, room.right() - size.width()), middle.top()),
                middle.at(Math.max(board.left() - 2 - size.width(), room.left()), middle.top()));
        for (Box place : places.subList(0, sideways ? 5 : 3)) {
            if (room.contains(place) && !place.overlaps(focus)) {
                return place;
            }
        }
        return null;
    }
}
