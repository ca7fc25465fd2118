package dev.snakekit.play.text;

import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.List;

/** Turns a panel's blocks into lines, each as narrow as it can be and no wider than a limit. */
final class BlockArt {
    private static final int GAP = 2;

    private final Palette palette;
    private final Display display;
    private final int limit;
    private final Pen text;
    private final Pen quiet;

    BlockArt(Palette palette, int limit) {
        this.palette = palette;
        this.display = palette.display();
        this.limit = limit;
        this.text = palette.pen(Ink.TEXT, Ink.PANEL);
        this.quiet = palette.pen(Ink.QUIET, Ink.PANEL);
    }

    List<Line> lines(Block block) {
        if (block instanceof Block.Text paragraph) {
            Pen pen =
                    paragraph.highlighted() ? palette.pen(Ink.ACCENT, Ink.PANEL).bolder() : text;
            return paragraph(paragraph.text(), pen);
        }
        if (block instanceof Block.Stats stats) {
            return stats(stats.stats());
        }
        return block instanceof Block.Table table ? table(table.rows()) : legend(((Block.Legend) block).entries());
    }

    boolean wrapsFigures(List<Block> blocks) {
        for (Block block : blocks) {
            if (block instanceof Block.Stats && lines(block).size() > 2) {
                return true;
            }
        }
        return false;
    }

    List<Line> paragraph(String words, Pen pen) {
        List<Line> lines = new ArrayList<>();
        for (String line : Words.wrap(words, limit, display)) {
            lines.add(new Line().add(line, pen));
        }
        return lines;
    }

    /** Each figure above its name; those that do not fit start another pair of lines. */
    private List<Line> stats(List<Status.Stat> stats) {
        List<Line> lines = new ArrayList<>();
        Line values = new Line();
        Line labels = new Line();
        for (Status.Stat stat : stats) {
            Line value = new Line().add(Words.cut(stat.value(), limit, display), text.bolder());
            Line label = StatusArt.label(stat, Ink.PANEL, palette);
            int width = Math.max(value.width(), label.width());
            int left = values.width() + GAP + 1;
            if (lines.isEmpty() || left + width > limit) {
                values = new Line();
                labels = new Line();
                lines.add(values);
                lines.add(labels);
                left = 0;
            }
            values.padTo(left, text).add(value.centred(width, text));
            labels.padTo(left, text).add(label.centred(width, text));
        }
        return lines;
    }

    private List<Line> table(List<List<String>> rows) {
        List<Line> lines = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            lines.add(new Line());
        }
        for (int column = 0; !rows.isEmpty() && column < rows.get(0).size(); column++) {
            int left = column == 0 ? 0 : Math.min(limit, widest(lines) + GAP);
            for (int row = 0; row < rows.size(); row++) {
                String cell = Words.cut(rows.get(row).get(column), limit - left, display);
                lines.get(row).padTo(left, text).add(cell, column == 0 ? text.bolder() : quiet);
            }
        }
        return flushLeft(lines);
    }

    private List<Line> legend(List<Block.Legend.Entry> entries) {
        List<Line> lines = new ArrayList<>();
        for (Block.Legend.Entry entry : entries) {
            lines.add(new Line()
                    .add(Sprites.glyphs(entry.icon(), palette), Sprites.pen(entry.icon(), Ink.PANEL, palette))
                    .add(" ", text)
                    .add(Words.cut(entry.name(), limit - 3, display), text.bolder()));
        }
        int left = Math.min(limit, widest(lines) + GAP);
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).padTo(left, text).add(Words.cut(entries.get(i).meaning(), limit - left, display), quiet);
        }
        return flushLeft(lines);
    }

    /** Lines of one width stay aligned when they are centred. */
    private List<Line> flushLeft(List<Line> lines) {
        int width = widest(lines);
        for (Line line : lines) {
            line.padTo(width, text);
        }
        return lines;
    }

    static int widest(List<Line> lines) {
        int width = 0;
        for (Line line : lines) {
            width = Math.max(width, line.width());
        }
        return width;
    }
}
