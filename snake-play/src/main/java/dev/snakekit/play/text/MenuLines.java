package dev.snakekit.play.text;

import dev.snakekit.play.field.Camera;
import dev.snakekit.play.input.Input.Pick;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns a menu into lines that can be clicked. */
final class MenuLines {
    /** The width of the mark before the selected item, and of each arrow beside a value. */
    private static final int MARK = 3;

    private static final int WIDEST_SETTING = 20;
    private static final int GAP = 2;

    private final Menu menu;
    private final TextPalette palette;
    private final Display display;
    private final Pen chosen;

    MenuLines(Menu menu, TextPalette palette) {
        this.menu = menu;
        this.palette = palette;
        this.display = palette.display();
        this.chosen = palette.pen(ColourRole.ACCENT, ColourRole.PANEL).reversed();
    }

    /** The tiles, side by side in as many rows as that takes. */
    List<StyledLine> tiles(int limit) {
        List<List<StyledLine>> tiles = menu.tiles().stream().map(this::tile).toList();
        int columns = tiles.size();
        while (columns > 1 && columns * (tiles.get(0).get(0).width() + GAP) - GAP > limit) {
            columns = (columns + 1) / 2;
        }
        List<StyledLine> lines = new ArrayList<>();
        for (int i = 0; i < tiles.size(); i++) {
            List<StyledLine> tile = tiles.get(i);
            if (i % columns == 0) {
                lines.addAll(tile);
            } else {
                for (int row = 0; row < tile.size(); row++) {
                    append(lines.get(lines.size() - tile.size() + row), tile.get(row));
                }
            }
        }
        return lines;
    }

    /** A board without its edges, over a button as wide. */
    private List<StyledLine> tile(int position) {
        Field picture = menu.items().get(position).picture().orElseThrow();
        Region edged = WideBoard.room(picture.board());
        TextCanvas canvas = new TextCanvas(edged.width() - 2, edged.height() - 2);
        canvas.clear(chosen);
        new WideBoard(canvas, palette, Camera.whole(picture.board()), edged.at(-1, -1), ColourRole.PANEL)
                .paint(picture);
        List<StyledLine> lines = new ArrayList<>(
                Stream.generate(StyledLine::new).limit(canvas.rows()).toList());
        canvas.flush((column, row, glyph, width, pen) -> lines.get(row).add(glyph, pen, new Pick(position, 0)));
        lines.add(button(position, canvas.columns(), canvas.columns()));
        return lines;
    }

    /** The other buttons, side by side on as many lines as that takes. */
    List<StyledLine> buttons(int limit) {
        List<StyledLine> lines = new ArrayList<>();
        for (int position : menu.plainItems()) {
            StyledLine button = button(position, 0, limit);
            if (lines.isEmpty() || lines.get(lines.size() - 1).width() + GAP + button.width() > limit) {
                lines.add(button);
            } else {
                append(lines.get(lines.size() - 1), button);
            }
        }
        return lines;
    }

    private void append(StyledLine line, StyledLine next) {
        line.add(StyledLine.spaces(GAP), palette.pen(ColourRole.TEXT, ColourRole.PANEL))
                .add(next);
    }

    private StyledLine button(int position, int least, int most) {
        Menu.Item item = menu.items().get(position);
        Pick pick = new Pick(position, 0);
        boolean flat = palette.same(ColourRole.BUTTON, ColourRole.PANEL);
        boolean selected = position == menu.selected();
        Pen label = (selected ? chosen : palette.pen(ColourRole.TEXT, ColourRole.BUTTON)).bolder();
        Pen key = selected ? chosen : palette.pen(ColourRole.QUIET, ColourRole.BUTTON);
        StyledLine words = new StyledLine().add(PrintableText.cut(item.label(), most - 2, display), label, pick);
        if (!item.value().isEmpty() && words.width() + 3 + width(item.value()) <= most) {
            words.add(" " + PrintableText.printable(item.value(), display), key, pick);
        }
        int spare = Math.max(0, least - 2 - words.width());
        return new StyledLine()
                .add((flat ? "[" : " ") + StyledLine.spaces(spare / 2), key, pick)
                .add(words)
                .add(StyledLine.spaces(spare - spare / 2) + (flat ? "]" : " "), key, pick);
    }

    /** The width at which no item that lacks arrows is cut. */
    int listWidth() {
        int widest = 0;
        for (Menu.Item item : menu.items()) {
            widest = Math.max(widest, item.adjustable() ? 0 : MARK + width(item.label()) + width(item.value()) + 3);
        }
        return widest;
    }

    /** One line for each item. Arrows keep their place as a value changes, so they stay under the mouse. */
    List<StyledLine> list(int width) {
        int labels = 0;
        for (Menu.Item item : menu.items()) {
            labels = Math.max(labels, item.adjustable() ? width(item.label()) : 0);
        }
        int setting = Math.max(1, Math.min(WIDEST_SETTING, width - labels - 3 * MARK));
        List<StyledLine> lines = new ArrayList<>();
        for (int i = 0; i < menu.items().size(); i++) {
            lines.add(item(i, width, setting));
        }
        return lines;
    }

    private StyledLine item(int position, int width, int setting) {
        Menu.Item item = menu.items().get(position);
        boolean selected = position == menu.selected();
        Pen text = selected ? chosen.bolder() : palette.pen(ColourRole.TEXT, ColourRole.PANEL);
        Pen quiet = selected ? text : palette.pen(ColourRole.QUIET, ColourRole.PANEL);
        Pick pick = new Pick(position, 0);
        StyledLine right = new StyledLine();
        if (item.adjustable()) {
            String value = PrintableText.cut(item.value(), setting, display);
            int spare = setting - TextWidth.of(value);
            right.add(palette.glyph(" ‹ ", " < "), quiet, new Pick(position, -1))
                    .add(StyledLine.spaces(spare / 2), text, pick)
                    .add(value, selected ? text : palette.pen(ColourRole.ACCENT, ColourRole.PANEL), pick)
                    .add(StyledLine.spaces(spare - spare / 2), text, pick)
                    .add(palette.glyph(" › ", " > "), quiet, new Pick(position, 1));
        } else {
            int room = width - MARK - 2 - Math.min(width(item.label()), width / 2);
            right.add(" ", quiet, pick)
                    .add(PrintableText.cut(item.value(), room, display), quiet, pick)
                    .add(" ", quiet, pick);
        }
        StyledLine line = new StyledLine().add(selected ? palette.glyph(" ► ", " > ") : "   ", text, pick);
        line.add(PrintableText.cut(item.label(), width - MARK - right.width(), display), text, pick);
        return line.add(StyledLine.spaces(width - line.width() - right.width()), text, pick)
                .add(right);
    }

    private int width(String text) {
        return TextWidth.of(PrintableText.printable(text, display));
    }
}
