package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws scenes on a grid of one size, and knows what lies under a pointer. */
final class Renderer {
    /** The row of the status line. */
    private static final int HEADER = 1;

    /** Leaves room for the score beside a tiny board. */
    private static final int FEWEST_COLUMNS = 20;

    private final Display display;
    private final Canvas canvas;
    private final PanelArt panels = new PanelArt();
    private @Nullable Palette palette;
    private List<Line.Target> targets = List.of();

    Renderer(Display display, int columns, int rows) {
        this.display = display;
        this.canvas = new Canvas(columns, rows);
    }

    /** The least size that shows this board, if that is more than there is. */
    Optional<Input.TooSmall> shortfall(Board board) {
        Box least = display.hasHalfBlocks() ? SmallBoard.room(board.width(), board.height()) : WideBoard.room(board);
        return fits(least)
                ? Optional.empty()
                : Optional.of(new Input.TooSmall(Math.max(FEWEST_COLUMNS, least.width()), least.height() + HEADER));
    }

    private boolean fits(Box board) {
        return Math.max(FEWEST_COLUMNS, board.width()) <= canvas.columns() && board.height() + HEADER <= canvas.rows();
    }

    void draw(Scene scene, TextGrid grid) {
        if (palette == null || palette.theme() != scene.theme()) {
            palette = new Palette(scene.theme(), display);
        }
        canvas.clear(palette.pen(Ink.TEXT, Ink.PAGE));
        Panel panel = scene.panel().orElse(null);
        targets = List.of();
        if (panel == null) {
            panels.forget();
        }
        if (shortfall(scene.field().board()).isEmpty()) {
            boolean behindList = panel != null && panel.menu().layout() == Menu.Layout.LIST;
            Palette colours = behindList ? palette.faded() : palette;
            BoardArt art = art(scene.field().board(), colours);
            art.paint(scene.field());
            int noticeRow = new StatusArt(canvas, colours).paint(scene, art.box());
            Box focus = art.box(scene.field().focus());
            if (!scene.banner().isEmpty()) {
                BannerArt.paint(canvas, palette, scene.banner(), art.box(), focus);
            }
            if (panel != null) {
                targets = panels.paint(canvas, palette, panel, art.box(), focus);
            }
            new StatusArt(canvas, palette).paintNotice(scene.notice(), noticeRow, art.box());
        } else if (panel != null) {
            targets = panels.paint(canvas, palette, panel);
        }
        canvas.flush(grid);
    }

    private BoardArt art(Board board, Palette colours) {
        Box wide = WideBoard.room(board);
        return fits(wide)
                ? new WideBoard(canvas, colours, placed(wide), Ink.PAGE)
                : new SmallBoard(
                        canvas, colours, board, placed(SmallBoard.room(board.width(), board.height())), Ink.PAGE);
    }

    private Box placed(Box board) {
        int top = Math.max(HEADER, (canvas.rows() - board.height()) / 2);
        return board.at((canvas.columns() - board.width()) / 2, top);
    }

    /** What a click there would pick in the latest frame. */
    Optional<Input.Pick> pickAt(int column, int row) {
        for (Line.Target target : targets) {
            if (target.box().contains(new Box(column, row, 1, 1))) {
                return Optional.of(target.pick());
            }
        }
        return Optional.empty();
    }
}
