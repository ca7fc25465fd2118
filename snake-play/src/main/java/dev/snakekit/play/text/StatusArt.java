package dev.snakekit.play.text;

import dev.snakekit.core.Bonus;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The figures and the bonus's time above the board; a notice, a replay's progress and the hint below it. */
final class StatusArt {
    private static final int GAUGE = 8;

    private final Canvas canvas;
    private final Palette palette;
    private final Pen quiet;

    StatusArt(Canvas canvas, Palette palette) {
        this.canvas = canvas;
        this.palette = palette;
        this.quiet = palette.pen(Ink.QUIET, Ink.PAGE);
    }

    /** Leaves rows empty for the notice, and returns the first of them. */
    int paint(Scene scene, Box board) {
        Status status = scene.status();
        List<Line> below =
                new ArrayList<>(Collections.nCopies(wrapped(scene.notice()).size(), new Line()));
        int spareRows = canvas.rows() - board.bottom();
        if (spareRows == 0 && !below.isEmpty()) {
            return board.top() - 1;
        }
        int noticeRow = board.bottom();
        Line corner = new Line();
        if (status.progress().isPresent()) {
            boolean fits = below.size() < spareRows;
            Line bar = gauge(status.progress().getAsDouble(), fits ? board.width() : GAUGE, Ink.ACCENT);
            if (fits) {
                below.add(0, bar);
                noticeRow++;
            } else {
                corner = bar;
            }
        }
        if (scene.field().bonus().isPresent()) {
            corner = bonus(scene.field().bonus().get(), scene.field().bonusLifetime());
        }
        Line hint = new Line().add(Words.cut(status.hint(), canvas.columns(), palette.display()), quiet);
        Line figures = figures(status, canvas.columns() - (corner.width() == 0 ? 0 : corner.width() + 2));
        if (below.size() < spareRows) {
            below.add(hint);
        } else if (corner.width() == 0 && figures.width() + 2 + hint.width() <= board.width()) {
            corner = hint;
        }
        int left = Math.min(board.left(), (canvas.columns() - figures.width()) / 2);
        figures.padTo(
                        Math.max(
                                figures.width() + (corner.width() == 0 ? 0 : 2), board.right() - left - corner.width()),
                        quiet)
                .add(corner);
        figures.draw(canvas, Math.min(left, canvas.columns() - figures.width()), board.top() - 1);
        for (int i = 0; i < below.size(); i++) {
            centre(below.get(i), board.bottom() + i);
        }
        return noticeRow;
    }

    /** Above the board there is room for its first line only. */
    void paintNotice(String notice, int row, Box board) {
        List<String> lines = wrapped(notice);
        for (int i = 0; i < (row < board.top() ? 1 : lines.size()); i++) {
            centre(new Line().add(lines.get(i), palette.pen(Ink.WARNING, Ink.PAGE)), row + i);
        }
    }

    private List<String> wrapped(String notice) {
        return Words.wrap(notice, canvas.columns(), palette.display());
    }

    private Line figures(Status status, int room) {
        Line line = new Line();
        for (Status.Stat stat : status.stats()) {
            Line figure = new Line().add(line.width() == 0 ? "" : "  ", quiet);
            figure.add(label(stat, Ink.PAGE, palette)).add(" ", quiet);
            figure.add(
                    Words.printable(stat.value(), palette.display()),
                    palette.pen(Ink.TEXT, Ink.PAGE).bolder());
            if (line.width() + figure.width() > room) {
                break;
            }
            line.add(figure);
        }
        return line;
    }

    /** A figure's name, after a piece of the snake that it belongs to. */
    static Line label(Status.Stat stat, Ink ground, Palette palette) {
        Line line = new Line();
        Pen quiet = palette.pen(Ink.QUIET, ground);
        if (stat.player().isPresent()) {
            int player = stat.player().getAsInt();
            line.add(Sprites.body(player, false, true, palette), Sprites.bodyPen(player, ground, palette));
            line.add(" ", quiet);
        }
        return line.add(Words.printable(stat.label(), palette.display()), quiet);
    }

    private Line bonus(Bonus bonus, int lifetime) {
        Icon icon = Icon.ofBonus(bonus.kind());
        return new Line()
                .add(Sprites.glyphs(icon, palette), Sprites.pen(icon, Ink.PAGE, palette))
                .add(" ", quiet)
                .add(gauge((double) bonus.ticksLeft() / Math.max(1, lifetime), GAUGE, Ink.of(icon)));
    }

    private Line gauge(double share, int width, Ink ink) {
        int full = (int) Math.ceil(Math.min(1, share) * width);
        return new Line()
                .add(palette.glyph("━", "=").repeat(full), palette.pen(ink, Ink.PAGE))
                .add(palette.glyph("┄", ".").repeat(width - full), palette.pen(Ink.WALL, Ink.PAGE));
    }

    private void centre(Line line, int row) {
        line.draw(canvas, Math.max(0, (canvas.columns() - line.width()) / 2), row);
    }
}
