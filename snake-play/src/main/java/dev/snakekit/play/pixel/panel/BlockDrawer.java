package dev.snakekit.play.pixel.panel;

import dev.snakekit.play.pixel.board.IconSprite;
import dev.snakekit.play.pixel.board.MiniSnake;
import dev.snakekit.play.pixel.board.SnakeColours;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.scene.Status;
import java.util.List;

/** Measures and draws the text, figures and tables of a panel. */
record BlockDrawer(PanelStyle style, DrawList out) {
    private static final int TEXT = 14;
    private static final int ROW = 24;
    private static final int GAP = 20;
    private static final int ICON = 26;

    /** The width that the block needs to be shown in full. */
    double width(Block block) {
        if (block instanceof Block.Text text) {
            return out.fitter.width(text.text(), type(text));
        } else if (block instanceof Block.Stats stats) {
            double widest = 0;
            for (Status.Stat stat : stats.stats()) {
                widest = Math.max(widest, out.fitter.width(stat.label(), style.quiet(12)));
                widest = Math.max(widest, out.fitter.width(stat.value(), style.strong(20)));
            }
            return stats.stats().size() * Math.max(style.px(88), Math.min(widest + style.px(28), style.px(140)));
        }
        double[] columns = columns(rows(block));
        return indent(block) + sum(columns);
    }

    /** Returns the block's height. */
    double draw(Block block, double left, double width, double top) {
        if (block instanceof Block.Text text) {
            return out.paragraph(text.text(), type(text), left, width, top);
        } else if (block instanceof Block.Stats stats) {
            return drawStats(stats.stats(), left, width, top);
        }
        return drawRows(block, left, width, top);
    }

    private TextStyle type(Block.Text text) {
        return text.highlighted() ? style.strong(TEXT + 1, style.palette().panel.accent()) : style.plain(TEXT);
    }

    private double drawStats(List<Status.Stat> stats, double left, double width, double top) {
        double gap = style.px(8);
        double each = (width + gap) / stats.size();
        double height = 0;
        for (int i = 0; i < stats.size(); i++) {
            Status.Stat stat = stats.get(i);
            height = style.px(stat.player().isPresent() ? 82 : 62);
            Rect box = Rect.at(left + i * each, top, each - gap, height);
            out.add(style.backdrop(box, 12));
            double inset = style.isForFingers() ? 0 : gap;
            double room = box.width() - 2 * inset;
            out.fitted(stat.value(), style.strong(24), box.left() + inset, room, 0.5, top + style.px(24));
            out.fitted(stat.label(), style.quiet(12), box.left() + inset, room, 0.5, top + style.px(48));
            if (stat.player().isPresent()) {
                int cell = (int) style.px(16);
                SnakeColours colours = style.palette().snake(stat.player().getAsInt(), false);
                int x = (int) box.centreX() - MiniSnake.LENGTH * cell / 2;
                out.add(new MiniSnake(x, (int) (top + style.px(59)), cell, colours));
            }
        }
        return height;
    }

    private double drawRows(Block block, double left, double width, double top) {
        List<List<String>> rows = rows(block);
        double[] columns = columns(rows);
        double indent = indent(block);
        if (style.isForFingers() && columns.length == 2 && indent + sum(columns) > width) {
            return drawStacked(block, left, width, top);
        }
        double squeeze = Math.min(1, (width - indent) / sum(columns));
        double start = left + indent + (width - indent - squeeze * sum(columns)) / 2;
        double height = style.px(indent > 0 ? ICON + 2 : ROW);
        for (int row = 0; row < rows.size(); row++) {
            double middle = top + (row + 0.5) * height;
            drawIcon(block, row, start - indent, middle);
            double x = start;
            for (int column = 0; column < columns.length; column++) {
                double room = squeeze * columns[column] - (column < columns.length - 1 ? style.px(GAP) / 2 : -1);
                out.fitted(rows.get(row).get(column), type(column), x, room, 0, middle);
                x += squeeze * columns[column];
            }
        }
        return rows.size() * height;
    }

    /** Two columns that are too wide and may not shrink: each row's name, and its text wrapped under that. */
    private double drawStacked(Block block, double left, double width, double top) {
        List<List<String>> rows = rows(block);
        double indent = indent(block);
        double y = top;
        for (int row = 0; row < rows.size(); row++) {
            drawIcon(block, row, left, y + style.px(GAP));
            for (int column = 0; column < 2; column++) {
                y += out.lines(rows.get(row).get(column), type(column), left + indent, width - indent, 0, y);
            }
            y += style.px(8);
        }
        return y - top;
    }

    private void drawIcon(Block block, int row, double left, double middle) {
        if (block instanceof Block.Legend legend) {
            double x = left + style.px(ICON) / 2;
            out.add(new IconSprite(legend.entries().get(row).icon(), x, middle, style.px(ICON - 2), style.palette()));
        }
    }

    private TextStyle type(int column) {
        return column == 0 ? style.strong(TEXT - 0.5) : style.quiet(TEXT - 0.5);
    }

    private double indent(Block block) {
        return block instanceof Block.Legend ? style.px(ICON + 12) : 0;
    }

    private static List<List<String>> rows(Block block) {
        return block instanceof Block.Legend legend
                ? legend.entries().stream()
                        .map(entry -> List.of(entry.name(), entry.meaning()))
                        .toList()
                : ((Block.Table) block).rows();
    }

    /** The width of each column, with the gap that follows it. */
    private double[] columns(List<List<String>> rows) {
        double[] widths = new double[rows.isEmpty() ? 0 : rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                double gap = column < widths.length - 1 ? style.px(GAP) : 0;
                widths[column] = Math.max(widths[column], out.fitter.width(row.get(column), type(column)) + gap);
            }
        }
        return widths;
    }

    private static double sum(double[] widths) {
        double sum = 0;
        for (double width : widths) {
            sum += width;
        }
        return sum;
    }
}
