package dev.snakekit.play.pixel;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.input.Input;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns scenes into pictures of one size, painting only what differs from the scene before. */
final class Renderer {
    static final int MARGIN = 18;

    private final Typesetter typesetter;
    private final Box window;
    private final double unit;
    private final int[] pixels;
    private Style style = new Style(Palette.DARK, 1);
    private Sketch shown;
    private @Nullable BoardPicture board;
    private @Nullable PanelPicture panel;

    /** Takes a size in device pixels, and how many of those make one of the toolkit's. */
    Renderer(Typesetter typesetter, int width, int height, double scale) {
        this.typesetter = typesetter;
        this.window = new Box(0, 0, width, height);
        this.unit = Math.max(
                0.7 * scale, Math.min(width / 720.0, Math.max(height / 700.0, Math.min(scale, height / 600.0))));
        this.pixels = new int[width * height];
        this.shown = new Sketch(typesetter);
    }

    /** In the toolkit's pixels. */
    static Box preferredSize(int columns, int rows) {
        // With a little to spare, so that a window's border does not cost each cell a pixel.
        int aroundX = 2 * (MARGIN + BoardPicture.WIDEST_EDGE) + 4;
        int aroundY = StatusBar.HEIGHT + MARGIN + 2 * BoardPicture.WIDEST_EDGE;
        int cell = Math.min((1270 - aroundX) / columns, (700 - aroundY) / rows);
        int width = Math.max(720, cell * columns + aroundX);
        return new Box(0, 0, width, cell < Cells.TINY ? 700 : Math.max(600, cell * rows + aroundY));
    }

    Picture render(Scene scene) {
        Damage damage = new Damage(window);
        Sketch sketch = new Sketch(typesetter);
        BoardPicture picture = boardFor(scene, damage);
        Placement placement = placement(picture, scene.field().focus());
        panel = scene.panel().isEmpty() ? null : panelFor(scene.panel().get(), placement);
        Surround surround = new Surround(style, sketch, window, picture.bounds());
        surround.drawStatus(scene.status(), panel == null ? Optional.empty() : Optional.of(panel.box));
        picture.draw(scene.field(), scene.motion(), sketch, damage);
        surround.drawBanner(scene.banner(), placement);
        Glass glass = panel == null ? null : panel.draw(sketch, scene.motion().panelEntrance());
        surround.drawNotice(scene.notice());

        damage.addChanges(shown.drawings, sketch.drawings);
        addTextChanges(shown.labels, sketch.labels, damage);
        addTextChanges(sketch.labels, shown.labels, damage);
        if (glass != null && damage.touches(glass.bounds())) {
            damage.add(glass.bounds());
        }
        shown = sketch;
        List<Box> changes = damage.boxes();
        for (Box change : changes) {
            paint(new Raster(pixels, window.width(), window.height()).within(change));
        }
        return new Picture(pixels, window.width(), window.height(), sketch.labels, changes);
    }

    /** What a click at a device pixel of the latest picture means. */
    Optional<Input> clickAt(double x, double y) {
        return panel == null ? Optional.of(Input.Signal.CLICK) : panel.clickAt(x, y);
    }

    private BoardPicture boardFor(Scene scene, Damage damage) {
        Board ground = scene.field().board();
        Palette palette = Palette.of(scene.theme());
        if (board == null || !board.isOf(ground) || style.palette() != palette) {
            style = new Style(palette, unit);
            Box room = window.grown(-style.px(MARGIN));
            int top = (int) style.px(StatusBar.HEIGHT);
            board = new BoardPicture(ground, new Box(room.left(), top, room.right(), room.bottom()), palette, unit);
            damage.add(window);
        }
        return board;
    }

    private Placement placement(BoardPicture picture, Cell focus) {
        Cells cells = picture.cells;
        Box cell = Box.around(cells.centreX(focus), cells.centreY(focus), Math.max(cells.size() / 2, style.px(8)));
        return new Placement(window.grown(-style.px(8)), picture.bounds(), cell);
    }

    private PanelPicture panelFor(Panel wanted, Placement placement) {
        return panel != null && panel.shows(wanted, style, placement)
                ? panel
                : new PanelPicture(wanted, style, typesetter, placement, panel);
    }

    private static void addTextChanges(List<Label> labels, List<Label> others, Damage damage) {
        for (Label label : labels) {
            if (!others.contains(label)) {
                damage.add(label.bounds());
            }
        }
    }

    private void paint(Raster raster) {
        raster.fill(window, style.palette().land.window());
        for (Drawing drawing : shown.drawings) {
            Box bounds = drawing.bounds();
            if (bounds.overlaps(raster.clip()) && !bounds.isEmpty()) {
                drawing.paint(raster.within(bounds));
            }
        }
    }
}
