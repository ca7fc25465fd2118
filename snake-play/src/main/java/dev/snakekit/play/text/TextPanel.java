package dev.snakekit.play.text;

import dev.snakekit.play.field.Camera;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Field;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.view.Scrolling;
import dev.snakekit.play.view.TextWidth;
import java.util.ArrayList;
import java.util.List;

/** A panel laid out within a size, before it is given a place. */
final class TextPanel {
    /** The outline and a space, on each side. */
    private static final int SIDE = 2;

    private static final int LIST_WIDTH = 54;
    private static final int BESIDE_PREVIEW = 33;

    /** Holds the classic board at full size, and a maze in half blocks. */
    private static final Region PREVIEW = new Region(0, 0, 42, 19);

    private static final int NARROWEST_PREVIEW = 16;
    private static final int FEWEST_ITEMS = 3;

    private final Panel panel;
    private final TextPalette palette;
    private final Pen plain;
    private final boolean spacious;
    private final List<StyledLine> above = new ArrayList<>();
    private final List<StyledLine> items;
    private final List<StyledLine> below = new ArrayList<>();
    private final int previewWidth;
    private final int width;
    private final int menuRows;
    private final boolean whole;
    private final boolean figuresWrap;

    /**
     * @param limit the most room it may take; text wraps, a list scrolls, and what is still too tall is left out
     * @param spacious whether blank lines separate its parts
     */
    TextPanel(Panel panel, TextPalette palette, Region limit, boolean spacious) {
        this.panel = panel;
        this.palette = palette;
        this.plain = palette.pen(ColourRole.TEXT, ColourRole.PANEL);
        this.spacious = spacious;
        MenuLines menu = new MenuLines(panel.menu(), palette);
        int room = Math.max(1, limit.width() - 2 * SIDE);
        int spare = Math.min(PREVIEW.width(), room - BESIDE_PREVIEW - 1);
        previewWidth = isList() && panel.preview().isPresent() && spare >= NARROWEST_PREVIEW ? spare : 0;
        if (isList()) {
            int wanted = Math.max(previewWidth > 0 ? BESIDE_PREVIEW + 1 + previewWidth : LIST_WIDTH, menu.listWidth());
            width = Math.min(room, wanted);
            items = menu.list(previewWidth > 0 ? width - 1 - previewWidth : width);
            write(width);
        } else {
            items = menu.tiles(room);
            if (!items.isEmpty()) {
                gap(items);
            }
            items.addAll(menu.buttons(room));
            write(room);
            int text = Math.max(Math.max(BlockLines.widest(above), BlockLines.widest(below)), BlockLines.widest(items));
            int title = TextWidth.of(PrintableText.printable(panel.title(), palette.display())) + 2;
            // Boards are mostly an even number of columns wide, and a panel sits evenly on one only if it is too.
            width = Math.min(room, (Math.max(text, title) + (spacious ? 3 : 1)) / 2 * 2);
        }
        int rows = Math.max(0, limit.height() - 2);
        int wanted = Math.max(items.size(), previewWidth > 0 ? PREVIEW.height() : 0);
        int buttonLines = (panel.menu().plainItems().size() + 2) / 3;
        boolean buttonsFit =
                BlockLines.widest(items) <= room && menu.buttons(room).size() <= buttonLines;
        whole = above.size() + items.size() + below.size() <= rows && (isList() || buttonsFit);
        figuresWrap = new BlockLines(palette, room).wrapsFigures(panel.blocks());
        int fewest = Math.min(items.size(), isList() ? Math.min(FEWEST_ITEMS, rows) : rows);
        keepAtMost(below, rows - fewest - above.size());
        keepAtMost(above, rows - fewest);
        menuRows = Math.min(wanted, rows - above.size() - below.size());
    }

    private void write(int limit) {
        BlockLines blocks = new BlockLines(palette, limit);
        gap(above);
        for (Block block : panel.blocks()) {
            above.addAll(blocks.lines(block));
            gap(above);
        }
        if (!items.isEmpty()
                && (isList() || panel.blocks().isEmpty() || !panel.hint().isEmpty())) {
            gap(below);
        }
        List<StyledLine> hint = blocks.paragraph(panel.hint(), palette.pen(ColourRole.QUIET, ColourRole.PANEL));
        // A list's hint comes and goes with the selection, and must not move the outline.
        below.addAll(hint.isEmpty() && isList() ? List.of(new StyledLine()) : hint);
    }

    private void gap(List<StyledLine> lines) {
        if (spacious) {
            lines.add(new StyledLine());
        }
    }

    private static void keepAtMost(List<StyledLine> lines, int count) {
        lines.subList(Math.max(0, Math.min(count, lines.size())), lines.size()).clear();
    }

    boolean isList() {
        return panel.menu().layout() == Menu.Layout.LIST;
    }

    /** Whether nothing had to scroll or be left out, and three buttons go on a line. */
    boolean isWhole() {
        return whole;
    }

    /** Whether a row of figures runs on to a second. */
    boolean wrapsFigures() {
        return figuresWrap;
    }

    Region size() {
        return new Region(0, 0, width + 2 * SIDE, above.size() + menuRows + below.size() + 2);
    }

    /** The rows from its top to the menu. */
    int menuOffset() {
        return 1 + above.size();
    }

    /** The first menu line to show: the nearest to {@code before} that keeps the selection in view. */
    int scrolled(int before) {
        return Scrolling.firstRow(before, isList() ? panel.menu().selected() : 0, menuRows, items.size());
    }

    /** Draws it, and returns where the menu's items went. */
    List<StyledLine.Target> draw(TextCanvas canvas, Region box, int firstItem) {
        outline(canvas, box);
        int left = box.left() + SIDE;
        int menuTop = box.top() + menuOffset();
        for (int i = 0; i < above.size(); i++) {
            above.get(i).centred(width, plain).draw(canvas, left, box.top() + 1 + i);
        }
        List<StyledLine.Target> targets = new ArrayList<>();
        for (int i = 0; i < menuRows && firstItem + i < items.size(); i++) {
            StyledLine item = items.get(firstItem + i);
            targets.addAll((isList() ? item : item.centred(width, plain)).draw(canvas, left, menuTop + i));
        }
        if (menuRows > 0 && menuRows < items.size()) {
            scrollBar(canvas, box.right() - 1, menuTop, firstItem);
        }
        for (int i = 0; i < below.size(); i++) {
            below.get(i).centred(width, plain).draw(canvas, left, menuTop + menuRows + i);
        }
        if (previewWidth > 0 && menuRows >= FEWEST_ITEMS) {
            preview(canvas, new Region(left + width - previewWidth, menuTop, previewWidth, menuRows));
        }
        return targets;
    }

    private void outline(TextCanvas canvas, Region box) {
        Pen pen = palette.pen(ColourRole.OUTLINE, ColourRole.PANEL);
        canvas.fill(box, plain);
        canvas.frame(box, palette.glyph("╭─╮│╰─╯", "+-+|+-+"), pen);
        StyledLine title = new StyledLine()
                .add(" ", pen)
                .add(
                        PrintableText.cut(panel.title(), width - 2, palette.display()),
                        palette.pen(ColourRole.ACCENT, ColourRole.PANEL).bolder())
                .add(" ", pen);
        title.draw(canvas, box.left() + (box.width() - title.width()) / 2, box.top());
    }

    private void scrollBar(TextCanvas canvas, int column, int top, int firstItem) {
        int length = Math.max(1, menuRows * menuRows / items.size());
        int start = firstItem * (menuRows - length) / (items.size() - menuRows);
        for (int i = 0; i < length; i++) {
            canvas.write(
                    column, top + start + i, palette.glyph("┃", "#"), palette.pen(ColourRole.ACCENT, ColourRole.PANEL));
        }
    }

    private void preview(TextCanvas canvas, Region room) {
        Field field = panel.preview().orElseThrow();
        Region wide = WideBoard.room(field.board());
        BoardDrawer drawer = wide.fitsIn(room)
                ? new WideBoard(canvas, palette, Camera.whole(field.board()), wide.centredIn(room), ColourRole.PANEL)
                : new SmallBoard(canvas, palette, field.board(), room, ColourRole.PANEL);
        drawer.paint(field);
    }
}
