package dev.snakekit.play.text;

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
    private final Display display;
    private final TextCanvas canvas;
    private final PanelDrawer panels = new PanelDrawer();
    private @Nullable TextPalette palette;
    private List<StyledLine.Target> targets = List.of();
    private Optional<Region> seekBar = Optional.empty();

    TextRenderer(Display display, int columns, int rows) {
        this.display = display;
        this.canvas = new TextCanvas(columns, rows);
    }

    /** The least size that shows the scene's board, if that is more than there is. */
    Optional<Input.TooSmall> shortfall(Scene scene) {
        return fieldDrawer(scene).shortfall();
    }

    private FieldDrawer fieldDrawer(Scene scene) {
        if (palette == null || !palette.theme().equals(scene.theme())) {
            palette = new TextPalette(scene.theme(), display);
        }
        return new FieldDrawer(canvas, palette, scene.field(), scene.status().equals(Status.NONE) ? 0 : 1);
    }

    void draw(Scene scene, TextGrid grid) {
        FieldDrawer field = fieldDrawer(scene);
        TextPalette palette = field.palette();
        canvas.clear(palette.pen(ColourRole.TEXT, ColourRole.PAGE));
        Panel panel = scene.panel().orElse(null);
        targets = List.of();
        seekBar = Optional.empty();
        if (panel == null) {
            panels.forget();
        }
        if (field.shortfall().isEmpty()) {
            drawWithBoard(scene, field, panel);
        } else if (panel != null) {
            targets = panels.paint(canvas, palette, panel, canvas.box());
        }
        canvas.flush(grid);
    }

    private void drawWithBoard(Scene scene, FieldDrawer field, @Nullable Panel panel) {
        TextPalette palette = field.palette();
        boolean behindList = panel != null && panel.menu().layout() == Menu.Layout.LIST;
        TextPalette colours = behindList ? palette.faded() : palette;
        FieldDrawer.Drawn drawn = field.paint(colours);
        StatusDrawer status = new StatusDrawer(canvas, colours);
        int noticeRow = status.paint(scene, drawn.board());
        seekBar = status.seekBar();
        List<Region> named = NameDrawer.paint(canvas, palette, scene, drawn.views());
        if (!scene.banner().isEmpty()) {
            // With the cells that the snake is about to enter.
            List<Region> kept = named.isEmpty() ? List.of(drawn.focus().grown(6, 2)) : named;
            BannerDrawer.paint(canvas, palette, scene.banner(), drawn.board(), kept);
        }
        StatusDrawer notices = new StatusDrawer(canvas, palette);
        if (panel == null) {
            notices.paintNotice(scene.notice(), noticeRow, drawn.board());
        } else {
            List<Region> kept = named.isEmpty() ? List.of(drawn.focus().grown(2, 1)) : named;
            targets = panels.paint(
                    canvas, palette, panel, notices.paintNoticeAtFoot(scene.notice()), drawn.board(), kept);
        }
    }

    /** Whether the latest frame has a bar of progress there. */
    boolean seeksAt(int column, int row) {
        return pickAt(column, row).isEmpty()
                && seekBar.filter(bar -> bar.contains(new Region(column, row, 1, 1)))
                        .isPresent();
    }

    /** What dragging that bar to this column means. */
    Optional<Input> seekTo(int column) {
        return seekBar.map(bar -> new Input.Seek((column - bar.left()) / (bar.width() - 1.0)));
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
