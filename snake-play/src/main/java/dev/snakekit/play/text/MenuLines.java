package dev.snakekit.play.text;

import dev.snakekit.play.input.Input.Pick;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** Turns a menu into lines that can be clicked. */
final class MenuLines {
    /** The width of the mark before the selected item, and of each arrow beside a value. */
    private static final int MARK = 3;

    private static final int WIDEST_SETTING = 20;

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

    /** Side by side, on as many lines as that takes. */
    List<StyledLine> buttons(int limit) {
        List<StyledLine> lines = new ArrayList<>();
        boolean flat = palette.same(ColourRole.BUTTON, ColourRole.PANEL);
        for (int i = 0; i < menu.items().size(); i++) {
            Menu.Item item = menu.items().get(i);
            Pick pick = new Pick(i, 0);
            Pen label = (i == menu.selected() ? chosen : palette.pen(ColourRole.TEXT, ColourRole.BUTTON)).bolder();
            Pen key = i == menu.selected() ? chosen : palette.pen(ColourRole.QUIET, ColourRole.BUTTON);
            StyledLine button = new StyledLine().add(flat ? "[" : " ", key, pick);
            button.add(PrintableText.cut(item.label(), limit - 2, display), label, pick);
            if (!item.value().isEmpty() && button.width() + 2 + width(item.value()) <= limit) {
                button.add(" ", key, pick).add(PrintableText.printable(item.value(), display), key, pick);
            }
            button.add(flat ? "]" : " ", key, pick);
            if (lines.isEmpty() || lines.get(lines.size() - 1).width() + 2 + button.width() > limit) {
                lines.add(button);
            } else {
                lines.get(lines.size() - 1)
                        .add("  ", palette.pen(ColourRole.TEXT, ColourRole.PANEL))
                        .add(button);
            }
        }
        return lines;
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
