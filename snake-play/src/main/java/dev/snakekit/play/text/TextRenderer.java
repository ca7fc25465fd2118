package dev.snakekit.play.text;

import dev.snakekit.core.Board;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Menu;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws scenes on a grid of one size, and knows what lies under a pointer. */
final class TextRenderer {
    /** Leaves room for the score beside a tiny board. */
    private static final int FEWEST_COLUMNS = 20;

    private final Display display;
    private final TextCanvas canvas;
    private final PanelDrawer panels = new PanelDrawer();
    private @Nullable TextPalette palette;
    private List<StyledLine.Target> targets = List.of();

    TextRenderer(Display display, int columns, int rows) {
        this.display = display;
        this.canvas = new TextCanvas(columns, rows);
    }

    /** The least size that shows the scene's board, if that is more than there is. */
    Optional<Input.TooSmall> shortfall(Scene scene) {
        Board board = scene.field().board();
        Region least = display.hasHalfBlocks() ? SmallBoard.room(board.width(), board.height()) : WideBoard.room(board);
        return fits(least, scene)
                ? Optional.empty()
                : Optional.of(new Input.TooSmall(
                        Math.max(FEWEST_COLUMNS, least.width()), least.height() + statusRows(scene)));
    }

    private boolean fits(Region board, Scene scene) {
        return Math.max(FEWEST_COLUMNS, board.width()) <= canvas.columns()
                && board.height() + statusRows(scene) <= canvas.rows();
    }

    void draw(Scene scene, TextGrid grid) {
        if (palette == null || !palette.theme().equals(scene.theme())) {
            palette = new TextPalette(scene.theme(), display);
        }
        canvas.clear(palette.pen(ColourRole.TEXT, ColourRole.PAGE));
        Panel panel = scene.panel().orElse(null);
        targets = List.of();
        if (panel == null) {
            panels.forget();
        }
        if (shortfall(scene).isEmpty()) {
            boolean behindList = panel != null && panel.menu().layout() == Menu.Layout.LIST;
            TextPalette colours = behindList ? palette.faded() : palette;
            BoardDrawer drawer = drawer(scene, colours);
            drawer.paint(scene.field());
            int noticeRow = new StatusDrawer(canvas, colours).paint(scene, drawer.box());
            Region focus = drawer.box(scene.field().focus());
            if (!scene.banner().isEmpty()) {
                BannerDrawer.paint(canvas, palette, scene.banner(), drawer.box(), focus);
            }
            if (panel != null) {
                targets = panels.paint(canvas, palette, panel, drawer.box(), focus);
            }
            new StatusDrawer(canvas, palette).paintNotice(scene.notice(), noticeRow, drawer.box());
        } else if (panel != null) {
            targets = panels.paint(canvas, palette, panel);
        }
        canvas.flush(grid);
    }

    private static int statusRows(Scene scene) {
        return scene.status().equals(Status.NONE) ? 0 : 1;
    }

    private BoardDrawer drawer(Scene scene, TextPalette colours) {
        Board board = scene.field().board();
        Region wide = WideBoard.room(board);
        Region small = SmallBoard.room(board.width(), board.height());
        return fits(wide, scene)
                ? new WideBoard(canvas, colours, placed(wide, scene), ColourRole.PAGE)
                : new SmallBoard(canvas, colours, board, placed(small, scene), ColourRole.PAGE);
    }

    private Region placed(Region board, Scene scene) {
        int top = Math.max(statusRows(scene), (canvas.rows() - board.height()) / 2);
        return board.at((canvas.columns() - board.width()) / 2, top);
    }

    /** What a click there would pick in the latest frame. */
    Optional<Input.Pick> pickAt(int column, int row) {
        for (StyledLine.Target target : targets) {
            if (target.box().contains(new Region(column, row, 1, 1))) {
                return Optional.of(target.pick());
            }
        }
        return Optional.empty();
    }
}
