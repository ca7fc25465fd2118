package dev.snakekit.play.pixel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.pixel.board.BoardPicture;
import dev.snakekit.play.pixel.board.FieldPicture;
import dev.snakekit.play.pixel.board.PixelPalette;
import dev.snakekit.play.pixel.panel.ClickTarget;
import dev.snakekit.play.pixel.panel.NameTag;
import dev.snakekit.play.pixel.panel.OverlayDrawer;
import dev.snakekit.play.pixel.panel.OverlayRoom;
import dev.snakekit.play.pixel.panel.PanelLayout;
import dev.snakekit.play.pixel.panel.PanelPage;
import dev.snakekit.play.pixel.panel.PanelPicture;
import dev.snakekit.play.pixel.panel.PanelStyle;
import dev.snakekit.play.pixel.panel.PhoneLayout;
import dev.snakekit.play.pixel.panel.StatusBar;
import dev.snakekit.play.pixel.panel.StatusPicture;
import dev.snakekit.play.pixel.raster.DirtyRegion;
import dev.snakekit.play.pixel.raster.DrawList;
import dev.snakekit.play.pixel.raster.Rect;
import dev.snakekit.play.pixel.raster.TextFitter;
import dev.snakekit.play.scene.Panel;
import dev.snakekit.play.scene.Scene;
import dev.snakekit.play.scene.Status;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.view.Orientation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lays scenes out in a window of one size, and says what lies under a pointer. */
final class PixelRenderer {
    /** An upright window narrower than this, in the toolkit's pixels, is laid out as a phone is. */
    static final int NARROW = 520;

    /** A window narrower than this is a host's ornament, in which all shrinks to fit. */
    private static final int NARROWEST_PHONE = 300;

    private static final int SMALLEST_TEXT = 14;
    private static final int SMALLEST_TARGET = 44;

    final double scale;
    final BoardTurning turning;

    private final TextFitter fitter;
    private final Rect window;
    private final Repainter repainter;
    private PanelStyle style;
    private Rect boardRoom = new Rect(0, 0, 0, 0);
    private @Nullable FieldPicture board;
    private @Nullable PanelPicture panel;
    private @Nullable PanelPage page;
    private @Nullable StatusPicture status;

    /** Takes a size in device pixels, how many of those make one of the toolkit's, and whether fingers work it. */
    PixelRenderer(TextFitter.Metrics metrics, int width, int height, double scale, boolean touch) {
        boolean phone = touch || isNarrow(width / scale, height / scale);
        double unit = Math.min(width / 720.0, Math.max(height / 700.0, Math.min(scale, height / 600.0)));
        this.scale = scale;
        this.turning = new BoardTurning(width / scale, height / scale);
        this.fitter = new TextFitter(metrics, phone ? SMALLEST_TEXT * scale : 0);
        this.window = new Rect(0, 0, width, height);
        this.repainter = new Repainter(window);
        this.style = new PanelStyle(
                new PixelPalette(Theme.DARK),
                Math.max((phone ? 1 : 0.7) * scale, unit),
                phone ? (int) Math.ceil(SMALLEST_TARGET * scale) : 0);
    }

    /** Whether a window of this size, in the toolkit's pixels, is laid out as a phone is, even for a mouse. */
    static boolean isNarrow(double width, double height) {
        return width < NARROW && width >= NARROWEST_PHONE && height >= NARROW;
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
        if (!style.palette().theme.equals(scene.theme())) {
            style = new PanelStyle(new PixelPalette(scene.theme()), style.unit(), style.smallestTarget());
            board = null;
        }
        PhoneLayout phone = style.isForFingers() ? PhoneLayout.of(window, style, scene.status()) : null;
        FieldPicture picture = boardFor(scene, phone, dirty);
        Rect noticeRoom = phone == null || scene.panel().isPresent() ? window : phone.noticeRoom();
        OverlayDrawer overlays = new OverlayDrawer(style, out, window, picture.bounds(), noticeRoom);
        boolean bare = scene.panel().isEmpty()
                && scene.banner().isEmpty()
                && scene.names().isEmpty();
        Rect panelArea = null;
        if (bare) {
            panel = null;
            page = null;
            drawBoard(scene, picture, phone, out, dirty);
        } else {
            List<NameTag> tags = NameTag.allOf(scene, picture, overlays);
            OverlayRoom placement = placement(picture, scene, overlays, tags);
            placePanel(scene, phone != null && phone.upright() ? placement.atFoot() : placement);
            if (page != null) {
                page.draw(out);
            } else {
                drawBoard(scene, picture, phone, out, dirty);
                tags.forEach(tag -> overlays.drawName(tag.name(), tag.box()));
                overlays.drawBanner(scene.banner(), placement);
                panelArea =
                        panel == null ? null : panel.draw(out, scene.motion().panelEntrance());
            }
        }
        overlays.drawNotice(scene.notice());
        return repainter.paint(style.palette().board.window(), out, dirty, panelArea);
    }

    private void drawBoard(
            Scene scene, FieldPicture picture, @Nullable PhoneLayout phone, DrawList out, DirtyRegion dirty) {
        Optional<Rect> covered = panel == null ? Optional.empty() : Optional.of(panel.box);
        StatusPicture.Subject subject = new StatusPicture.Subject(scene.status(), style, picture.bounds(), covered);
        if (status == null || !status.subject.equals(subject)) {
            status = new StatusPicture(subject, fitter, window, phone);
        }
        status.draw(out);
        picture.draw(scene.field(), scene.motion(), out, dirty);
    }

    /** What a click at a device pixel of the latest picture means. */
    Optional<Input> clickAt(double x, double y) {
        if (page != null) {
            return page.clickAt(x, y);
        }
        if (panel != null) {
            return panel.clickAt(x, y);
        }
        return Optional.of(ClickTarget.at(x, y, status == null ? List.of() : status.controls)
                .orElse(Input.Signal.CLICK));
    }

    /** Whether the latest picture has a bar of progress at that device pixel. */
    boolean seeksAt(double x, double y) {
        return seekBar().filter(bar -> bar.contains(x, y)).isPresent();
    }

    /** What dragging that bar to this column means. */
    Optional<Input> seekTo(double x) {
        return seekBar().map(bar -> new Input.Seek((x - bar.left()) / bar.width()));
    }

    private Optional<Rect> seekBar() {
        return page != null || status == null ? Optional.empty() : status.seekBar;
    }

    /** Whether a panel fills the latest picture, so that dragging scrolls it. */
    boolean showsPage() {
        return page != null;
    }

    /** Scrolls that page on by device pixels, for the next picture. Returns whether it moved. */
    boolean scrollBy(double pixels) {
        return page != null && page.scrollBy(pixels);
    }

    private FieldPicture boardFor(Scene scene, @Nullable PhoneLayout phone, DirtyRegion dirty) {
        Rect inside = window.grown(-style.px(OverlayDrawer.MARGIN));
        Rect room = phone != null ? phone.board() : inside.rows((int) style.px(headroom(scene)), inside.bottom());
        if (board == null || !board.suits(scene.field()) || !room.equals(boardRoom)) {
            if (board == null) {
                dirty.add(window);
            }
            boardRoom = room;
            Orientation way = turning.test(scene.field().board()) ? Orientation.TURNED : Orientation.UPRIGHT;
            board = new FieldPicture(scene.field(), room, way, style.palette(), style.unit(), scale);
            if (phone != null && phone.upright() && board.bounds().top() > room.top()) {
                // At the top, so that the thumb that steers does not hide it.
                Rect raised = room.moved(0, room.top() - board.bounds().top());
                board = new FieldPicture(scene.field(), raised, way, style.palette(), style.unit(), scale);
            }
        }
        return board;
    }

    private OverlayRoom placement(FieldPicture picture, Scene scene, OverlayDrawer overlays, List<NameTag> tags) {
        Rect focus = picture.focus(scene.field(), scene.motion());
        Rect cell = Rect.around(focus.centreX(), focus.centreY(), Math.max(focus.width() / 2.0, style.px(8)));
        Rect room = window.grown(-style.px(style.isForFingers() ? 6 : 8));
        if (!scene.notice().isEmpty()) {
            room = room.rows(room.top(), overlays.noticeBox(scene.notice()).top());
        }
        return new OverlayRoom(
                room,
                picture.bounds(),
                cell,
                tags.stream().map(NameTag::area).toList(),
                tags.stream().map(NameTag::head).toList());
    }

    /** Nothing shrinks for fingers, so a list, or a card that does not fit, becomes a page that scrolls. */
    private void placePanel(Scene scene, OverlayRoom placement) {
        Panel wanted = scene.panel().orElse(null);
        if (wanted == null || (style.isForFingers() && PanelLayout.isList(wanted))) {
            panel = null;
        } else if (panel == null || !panel.shows(wanted, style, placement)) {
            panel = new PanelPicture(wanted, style, fitter, placement, panel);
        }
        boolean fits = panel != null
                && (!style.isForFingers()
                        || panel.box.height() <= placement.room().height());
        Rect room = scene.notice().isEmpty()
                ? window
                : window.rows(0, placement.room().bottom());
        if (wanted == null || fits) {
            page = null;
        } else if (page == null || !page.shows(wanted, style, room)) {
            page = new PanelPage(wanted, style, fitter, room, page);
        }
    }
}
