package dev.snakekit.play.text;

import dev.snakekit.play.input.Input.Pick;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** Turns a menu into lines that can be clicked. */
final class MenuArt {
    /** The mark before the selected item, with its spaces; an arrow is as wide. */
    private static final int MARK = 3;

    private static final int WIDEST_SETTING = 20;

    private final Menu menu;
    private final Palette palette;
    private final Display display;
    private final Pen chosen;

    MenuArt(Menu menu, Palette palette) {
        this.menu = menu;
        this.palette = palette;
        this.display = palette.display();
        this.chosen = palette.pen(Ink.ACCENT, Ink.PANEL).reversed();
    }

    /** Side by side, on as many lines as that takes. */
    List<Line> buttons(int limit) {
        List<Line> lines = new ArrayList<>();
        boolean flat = palette.same(Ink.BUTTON, Ink.PANEL);
        for (int i = 0; i < menu.items().size(); i++) {
            Menu.Item item = menu.items().get(i);
            Pick pick = new Pick(i, 0);
            Pen label = (i == menu.selected() ? chosen : palette.pen(Ink.TEXT, Ink.BUTTON)).bolder();
            Pen key = i == menu.selected() ? chosen : palette.pen(Ink.QUIET, Ink.BUTTON);
            Line button = new Line().add(flat ? "[" : " ", key, pick);
            button.add(Words.cut(item.label(), limit - 2, display), label, pick);
            if (!item.value().isEmpty() && button.width() + 2 + width(item.value()) <= limit) {
                button.add(" ", key, pick).add(Words.printable(item.value(), display), key, pick);
            }
            button.add(flat ? "]" : " ", key, pick);
            if (lines.isEmpty() || lines.get(lines.size() - 1).width() + 2 + button.width() > limit) {
                lines.add(button);
            } else {
                lines.get(lines.size() - 1)
                        .add("  ", palette.pen(Ink.TEXT, Ink.PANEL))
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

    /** A line an item. Arrows keep their place whatever the value, so they stay under a mouse that is clicking them. */
    List<Line> list(int width) {
        int labels = 0;
        for (Menu.Item item : menu.items()) {
            labels = Math.max(labels, item.adjustable() ? width(item.label()) : 0);
        }
        int setting = Math.max(1, Math.min(WIDEST_SETTING, width - labels - 3 * MARK));
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < menu.items().size(); i++) {
            lines.add(item(i, width, setting));
        }
        return lines;
    }

    private Line item(int position, int width, int setting) {
        Menu.Item item = menu.items().get(position);
        boolean selected = position == menu.selected();
        Pen text = selected ? chosen.bolder() : palette.pen(Ink.TEXT, Ink.PANEL);
        Pen quiet = selected ? text : palette.pen(Ink.QUIET, Ink.PANEL);
        Pick pick = new Pick(position, 0);
        Line right = new Line();
        if (item.adjustable()) {
            String value = Words.cut(item.value(), setting, display);
            int spare = setting - TextWidth.of(value);
            right.add(palette.glyph(" ‹ ", " < "), quiet, new Pick(position, -1))
                    .add(Line.spaces(spare / 2), text, pick)
                    .add(value, selected ? text : palette.pen(Ink.ACCENT, Ink.PANEL), pick)
                    .add(Line.spaces(spare - spare / 2), text, pick)
                    .add(palette.glyph(" › ", " > "), quiet, new Pick(position, 1));
        } else {
            int room = width - MARK - 2 - Math.min(width(item.label()), width / 2);
            right.add(" ", quiet, pick)
                    .add(Words.cut(item.value(), room, display), quiet, pick)
                    .add(" ", quiet, pick);
        }
        Line line = new Line().add(selected ? palette.glyph(" ► ", " > ") : "   ", text, pick);
        line.add(Words.cut(item.label(), width - MARK - right.width(), display), text, pick);
        return line.add(Line.spaces(width - line.width() - right.width()), text, pick)
                .add(right);
    }

    private int width(String text) {
        return TextWidth.of(Words.printable(text, display));
    }
}
