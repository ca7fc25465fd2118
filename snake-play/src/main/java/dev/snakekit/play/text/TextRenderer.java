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
        if (panel == null) {
            panels.forget();
        }
        if (field.shortfall().isEmpty()) {
            boolean behindList = panel != null && panel.menu().layout() == Menu.Layout.LIST;
            TextPalette colours = behindList ? palette.faded() : palette;
            FieldDrawer.Drawn drawn = field.paint(colours);
            int noticeRow = new StatusDrawer(canvas, colours).paint(scene, drawn.board());
            Region focus = drawn.focus();
            if (!scene.banner().isEmpty()) {
                BannerDrawer.paint(canvas, palette, scene.banner(), drawn.board(), focus);
            }
            if (panel != null) {
                targets = panels.paint(canvas, palette, panel, drawn.board(), focus);
            }
            new StatusDrawer(canvas, palette).paintNotice(scene.notice(), noticeRow, drawn.board());
        } else if (panel != null) {
            targets = panels.paint(canvas, palette, panel);
        }
        canvas.flush(grid);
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
