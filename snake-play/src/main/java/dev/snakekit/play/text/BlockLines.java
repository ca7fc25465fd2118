package dev.snakekit.play.text;

import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.List;

/** Turns a panel's blocks into lines, each as narrow as it can be and no wider than a limit. */
final class BlockLines {
    private static final int GAP = 2;

    private final TextPalette palette;
    private final Display display;
    private final int limit;
    private final Pen text;
    private final Pen quiet;

    BlockLines(TextPalette palette, int limit) {
        this.palette = palette;
        this.display = palette.display();
        this.limit = limit;
        this.text = palette.pen(ColourRole.TEXT, ColourRole.PANEL);
        this.quiet = palette.pen(ColourRole.QUIET, ColourRole.PANEL);
    }

    List<StyledLine> lines(Block block) {
        if (block instanceof Block.Text paragraph) {
            Pen pen = paragraph.highlighted()
                    ? palette.pen(ColourRole.ACCENT, ColourRole.PANEL).bolder()
                    : text;
            return paragraph(paragraph.text(), pen);
        }
        if (block instanceof Block.Stats stats) {
            return stats(stats.stats());
        }
        return block instanceof Block.Table table ? table(table.rows()) : legend(((Block.Legend) block).entries());
    }

    boolean wrapsFigures(List<Block> blocks) {
        return blocks.stream()
                .anyMatch(block -> block instanceof Block.Stats && lines(block).size() > 2);
    }

    List<StyledLine> paragraph(String words, Pen pen) {
        List<StyledLine> lines = new ArrayList<>();
        for (String line : PrintableText.wrap(words, limit, display)) {
            lines.add(new StyledLine().add(line, pen));
        }
        return lines;
    }

    /** Each figure above its name; those that do not fit start another pair of lines. */
    private List<StyledLine> stats(List<Status.Stat> stats) {
        List<StyledLine> lines = new ArrayList<>();
        StyledLine values = new StyledLine();
        StyledLine labels = new StyledLine();
        for (Status.Stat stat : stats) {
            StyledLine value = new StyledLine().add(PrintableText.cut(stat.value(), limit, display), text.bolder());
            StyledLine label = StatusDrawer.label(stat, ColourRole.PANEL, palette);
            int width = Math.max(value.width(), label.width());
            int left = values.width() + GAP + 1;
            if (lines.isEmpty() || left + width > limit) {
                values = new StyledLine();
                labels = new StyledLine();
                lines.add(values);
                lines.add(labels);
                left = 0;
            }
            values.padTo(left, text).add(value.centred(width, text));
            labels.padTo(left, text).add(label.centred(width, text));
        }
        return lines;
    }

    private List<StyledLine> table(List<List<String>> rows) {
        List<StyledLine> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            lines.add(new StyledLine());
        }
        for (int column = 0; !rows.isEmpty() && column < rows.get(0).size(); column++) {
            int left = column == 0 ? 0 : Math.min(limit, widest(lines) + GAP);
            for (int row = 0; row < rows.size(); row++) {
                String cell = PrintableText.cut(rows.get(row).get(column), limit - left, display);
                lines.get(row).padTo(left, text).add(cell, column == 0 ? text.bolder() : quiet);
            }
        }
        return flushLeft(lines);
    }

    private List<StyledLine> legend(List<Block.Legend.Entry> entries) {
        List<StyledLine> lines = new ArrayList<>();
        for (Block.Legend.Entry entry : entries) {
            lines.add(new StyledLine()
                    .add(Glyphs.glyphs(entry.icon(), palette), Glyphs.pen(entry.icon(), ColourRole.PANEL, palette))
                    .add(" ", text)
                    .add(PrintableText.cut(entry.name(), limit - 3, display), text.bolder()));
        }
        int left = Math.min(limit, widest(lines) + GAP);
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i)
                    .padTo(left, text)
                    .add(PrintableText.cut(entries.get(i).meaning(), limit - left, display), quiet);
        }
        return flushLeft(lines);
    }

    /** Pads the lines to one width, so that their left edges still align once each is centred. */
    private List<StyledLine> flushLeft(List<StyledLine> lines) {
        int width = widest(lines);
        for (StyledLine line : lines) {
            line.padTo(width, text);
        }
        return lines;
    }

    static int widest(List<StyledLine> lines) {
        return lines.stream().mapToInt(StyledLine::width).max().orElse(0);
    }
}
