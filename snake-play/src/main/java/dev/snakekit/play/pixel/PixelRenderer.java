package dev.snakekit.play.pixel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.board.BoardPicture;
import dev.snakekit.play.pixel.board.FieldPicture;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.panel.NameTag;
import dev.snakekit.play.pixel.panel.OverlayDrawer;
import dev.snakekit.play.pixel.panel.PanelPicture;
import dev.snakekit.play.pixel.panel.PanelStyle;
import dev.snakekit.play.pixel.panel.Placement;
import dev.snakekit.play.pixel.panel.StatusBar;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Raster;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextFitter;
import dev.snakekit.play.pixel.raster.TextRun;
import dev.snakekit.play.pixel.raster.TextStyle;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns scenes into pictures of one size, painting only what differs from the scene before. */
final class PixelRenderer {
    private final TextFitter fitter;
    private final Rect window;
    private final double unit;
    private final double scale;
    private final int[] pixels;
    private PanelStyle style = new PanelStyle(new PixelPalette(Theme.DARK), 1);
    private DrawList shown;
    private int headroom;
    private @Nullable FieldPicture board;
    private @Nullable PanelPicture panel;
    private Optional<Rect> seekBar = Optional.empty();

    /** Takes a size in device pixels, and how many of those make one of the toolkit's. */
    PixelRenderer(TextFitter fitter, int width, int height, double scale) {
        this.fitter = fitter;
        this.scale = scale;
        this.window = new Rect(0, 0, width, height);
        this.unit = Math.max(
                0.7 * scale, Math.min(width / 720.0, Math.max(height / 700.0, Math.min(scale, height / 600.0))));
        this.pixels = new int[width * height];
        this.shown = new DrawList(fitter);
    }

    /** A window size for a board, in the toolkit's pixels. */
    static Box preferredSize(Scene scene) {
        int columns = scene.field().board().width();
        int rows = scene.field().board().height();
        // With a little to spare, so that a window's border does not cost each cell a pixel.
        int aroundX = 2 * (OverlayDrawer.MARGIN + BoardPicture.WIDEST_EDGE) + 4;
        int aroundY = headroom(scene) + OverlayDrawer.MARGIN + 2 * BoardPicture.WIDEST_EDGE;
        int cell = Math.min((1270 - aroundX) / columns, (700 - aroundY) / rows);
        if (cell < FieldPicture.SMALLEST_CELL) {
            return new Box(0, 0, 1000, 700);
        }
        return new Box(0, 0, Math.max(720, cell * columns + aroundX), Math.max(600, cell * rows + aroundY));
    }

    /** The room above the board, in units of layout. */
    private static int headroom(Scene scene) {
        return scene.status().equals(Status.NONE) ? OverlayDrawer.MARGIN : StatusBar.HEIGHT;
    }

    Picture render(Scene scene) {
        DirtyRegion dirty = new DirtyRegion(window);
        DrawList out = new DrawList(fitter);
        FieldPicture picture = boardFor(scene, dirty);
        OverlayDrawer overlays = new OverlayDrawer(style, out, window, picture.bounds());
        List<NameTag> tags = NameTag.allOf(scene, picture, overlays);
        Placement placement = placement(picture, scene, overlays, tags);
        panel = scene.panel().isEmpty() ? null : panelFor(scene.panel().get(), placement);
        seekBar = overlays.drawStatus(scene.status(), panel == null ? Optional.empty() : Optional.of(panel.box));
        picture.draw(scene.field(), scene.motion(), out, dirty);
        tags.forEach(tag -> overlays.drawName(tag.name(), tag.box()));
        overlays.drawBanner(scene.banner(), placement);
        Rect panelArea = panel == null ? null : panel.draw(out, scene.motion().panelEntrance());
        overlays.drawNotice(scene.notice());

        dirty.addChanges(shown.drawings, out.drawings);
        addTextChanges(shown.labels, out.labels, dirty);
        addTextChanges(out.labels, shown.labels, dirty);
        if (panelArea != null && dirty.touches(panelArea)) {
            dirty.add(panelArea);
        }
        shown = out;
        List<Rect> changes = dirty.boxes();
        for (Rect change : changes) {
            new Raster(pixels, window.width(), window.height())
                    .within(change)
                    .paint(style.palette().board.window(), shown.drawings);
        }
        return new Picture(
                pixels,
                window.width(),
                window.height(),
                out.labels.stream().map(PixelRenderer::toLabel).toList(),
                changes.stream().map(PixelRenderer::toBox).toList());
    }

    private static Label toLabel(TextRun run) {
        TextStyle type = run.type();
        return new Label(
                run.text(), run.x(), run.baseline(), type.size(), type.bold(), type.colour(), toBox(run.bounds()));
    }

    private static Box toBox(Rect rect) {
        return new Box(rect.left(), rect.top(), rect.right(), rect.bottom());
    }

    /** What a click at a device pixel of the latest picture means. */
    Optional<Input> clickAt(double x, double y) {
        return panel == null ? Optional.of(Input.Signal.CLICK) : panel.clickAt(x, y);
    }

    /** Whether the latest picture has a bar of progress at that device pixel. */
    boolean seeksAt(double x, double y) {
        return seekBar.filter(bar -> bar.contains(x, y)).isPresent();
    }

    /** What dragging that bar to this column means. */
    Optional<Input> seekTo(double x) {
        return seekBar.map(bar -> new Input.Seek((x - bar.left()) / bar.width()));
    }

    private FieldPicture boardFor(Scene scene, DirtyRegion dirty) {

        PixelPalette palette =
                style.palette().theme.equals(scene.theme()) ? style.palette() : new PixelPalette(scene.theme());
        if (board == null || !board.suits(scene.field()) || style.palette() != palette || headroom != headroom(scene)) {
            headroom = headroom(scene);
            style = new PanelStyle(palette, unit);
            Rect room = window.grown(-style.px(OverlayDrawer.MARGIN));
            int top = (int) style.px(headroom);
            board = new FieldPicture(
                    scene.field(), new Rect(room.left(), top, room.right(), room.bottom()), palette, unit, scale);
            dirty.add(window);
        }
        return board;
    }

    private Placement placement(FieldPicture picture, Scene scene, OverlayDrawer overlays, List<NameTag> tags) {
        Rect focus = picture.focus(scene.field(), scene.motion());
        Rect cell = Rect.around(focus.centreX(), focus.centreY(), Math.max(focus.width() / 2.0, style.px(8)));
        Rect room = window.grown(-style.px(8));
        if (!scene.notice().isEmpty()) {
            room = new Rect(
                    room.left(),
                    room.top(),
                    room.right(),
                    overlays.noticeBox(scene.notice()).top());
        }
        return new Placement(
                room, picture.bounds(), cell, tags.stream().map(NameTag::area).toList());
    }

    private PanelPicture panelFor(Panel wanted, Placement placement) {
        return panel != null && panel.shows(wanted, style, placement)
                ? panel
                : new PanelPicture(wanted, style, fitter, placement, panel);
    }

    private static void addTextChanges(List<TextRun> labels, List<TextRun> others, DirtyRegion dirty) {
        for (TextRun label : labels) {
            if (!others.contains(label)) {
                dirty.add(label.bounds());
            }
        }
    }
}
