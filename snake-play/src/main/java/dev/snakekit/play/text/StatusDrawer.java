package dev.snakekit.play.text;

import dev.snakekit.core.Bonus;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The figures and the bonus's time above the board; a notice, a replay's progress and the hint below it. */
final class StatusDrawer {
    private static final int GAUGE = 8;

    private final TextCanvas canvas;
    private final TextPalette palette;
    private final Pen quiet;
    private Optional<Region> seekBar = Optional.empty();

    StatusDrawer(TextCanvas canvas, TextPalette palette) {
        this.canvas = canvas;
        this.palette = palette;
        this.quiet = palette.pen(ColourRole.QUIET, ColourRole.PAGE);
    }

    /** Leaves rows empty for the notice, and returns the first of them. */
    int paint(Scene scene, Region board) {
        Status status = scene.status();
        if (status.equals(Status.NONE)) {
            return Math.min(board.bottom(), canvas.rows() - 1);
        }
        List<StyledLine> below =
                new ArrayList<>(Collections.nCopies(wrapped(scene.notice()).size(), new StyledLine()));
        int spareRows = canvas.rows() - board.bottom();
        if (spareRows == 0 && !below.isEmpty()) {
            return board.top() - 1;
        }
        int noticeRow = board.bottom();
        StyledLine corner = new StyledLine();
        if (status.progress().isPresent()) {
            boolean fits = below.size() < spareRows;
            StyledLine bar = gauge(status.progress().getAsDouble(), fits ? board.width() : GAUGE, ColourRole.ACCENT);
            if (fits) {
                below.add(0, bar);
                seekBar = Optional.of(new Region(board.left(), board.bottom(), board.width(), 1));
                noticeRow++;
            } else {
                corner = bar;
            }
        }
        boolean barInCorner = corner.width() > 0;
        if (scene.field().bonus().isPresent() && !barInCorner) {
            corner = bonus(scene.field().bonus().get(), scene.field().bonusLifetime());
        }
        StyledLine hint =
                new StyledLine().add(PrintableText.cut(status.hint(), canvas.columns(), palette.display()), quiet);
        StyledLine figures = figures(status, canvas.columns() - (corner.width() == 0 ? 0 : corner.width() + 2));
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
        left = Math.min(left, canvas.columns() - figures.width());
        figures.draw(canvas, left, board.top() - 1);
        if (barInCorner) {
            seekBar = Optional.of(new Region(left + figures.width() - GAUGE, board.top() - 1, GAUGE, 1));
        }
        for (int i = 0; i < below.size(); i++) {
            centre(below.get(i), board.bottom() + i);
        }
        return noticeRow;
    }

    /** Where {@link #paint} put a replay's progress. */
    Optional<Region> seekBar() {
        return seekBar;
    }

    /** Draws the notice on the last rows of the screen, and returns the room above it. */
    Region paintNoticeAtFoot(String notice) {
        int rows = Math.min(wrapped(notice).size(), canvas.rows() / 2);
        Region above = new Region(0, 0, canvas.columns(), canvas.rows() - rows);
        canvas.fill(new Region(0, above.bottom(), canvas.columns(), rows), quiet);
        paintNotice(notice, above.bottom(), above);
        return above;
    }

    /** Draws the notice from that row. If the row is above the board, only the first line fits. */
    void paintNotice(String notice, int row, Region board) {
        List<String> lines = wrapped(notice);
        for (int i = 0; i < (row < board.top() ? 1 : lines.size()); i++) {
            centre(new StyledLine().add(lines.get(i), palette.pen(ColourRole.WARNING, ColourRole.PAGE)), row + i);
        }
    }

    private List<String> wrapped(String notice) {
        return PrintableText.wrap(notice, canvas.columns(), palette.display());
    }

    private StyledLine figures(Status status, int room) {
        StyledLine all = figures(status.stats(), Integer.MAX_VALUE);
        return all.width() <= room ? all : figures(status.brief(), room);
    }

    private StyledLine figures(List<Status.Stat> stats, int room) {
        StyledLine line = new StyledLine();
        for (Status.Stat stat : stats) {
            StyledLine figure = new StyledLine().add(line.width() == 0 ? "" : "  ", quiet);
            figure.add(label(stat, ColourRole.PAGE, palette)).add(" ", quiet);
            figure.add(
                    PrintableText.printable(stat.value(), palette.display()),
                    palette.pen(ColourRole.TEXT, ColourRole.PAGE).bolder());
            if (line.width() + figure.width() > room) {
                break;
            }
            line.add(figure);
        }
        return line;
    }

    /** A figure's name, after a piece of the snake that it belongs to. */
    static StyledLine label(Status.Stat stat, ColourRole ground, TextPalette palette) {
        StyledLine line = new StyledLine();
        Pen quiet = palette.pen(ColourRole.QUIET, ground);
        if (stat.player().isPresent()) {
            int player = stat.player().getAsInt();
            line.add(Glyphs.body(player, false, true, palette), Glyphs.bodyPen(player, ground, palette));
            line.add(" ", quiet);
        }
        return line.add(PrintableText.printable(stat.label(), palette.display()), quiet);
    }

    private StyledLine bonus(Bonus bonus, int lifetime) {
        Icon icon = Icon.ofBonus(bonus.kind());
        return new StyledLine()
                .add(Glyphs.glyphs(icon, palette), Glyphs.pen(icon, ColourRole.PAGE, palette))
                .add(" ", quiet)
                .add(gauge((double) bonus.ticksLeft() / Math.max(1, lifetime), GAUGE, ColourRole.of(icon)));
    }

    private StyledLine gauge(double share, int width, ColourRole role) {
        int full = (int) Math.ceil(Math.min(1, share) * width);
        return new StyledLine()
                .add(palette.glyph("━", "=").repeat(full), palette.pen(role, ColourRole.PAGE))
                .add(palette.glyph("┄", ".").repeat(width - full), palette.pen(ColourRole.WALL, ColourRole.PAGE));
    }

    private void centre(StyledLine line, int row) {
        line.draw(canvas, Math.max(0, (canvas.columns() - line.width()) / 2), row);
    }
}
