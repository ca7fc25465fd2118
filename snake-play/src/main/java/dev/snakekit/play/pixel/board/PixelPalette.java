package dev.snakekit.play.pixel.board;

import dev.snakekit.core.variant.ItemKind;
import dev.snakekit.play.scene.Figure;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Item;
import dev.snakekit.play.scene.Piece;
import dev.snakekit.play.scene.Theme;
import dev.snakekit.play.scene.Theme.Part;
import dev.snakekit.play.scene.Theme.Style;
import dev.snakekit.play.view.Colour;

/** Every colour of a theme: shades of those that it names, and for the rest a set that suits its ground. */
public final class PixelPalette {
    private static final Usual ON_DARK = new Usual(
            new BoardColours(0xff0d141c, 0xff17242f, 0xff1b2a37, 0xff0f1922, 0xff4a627b, 0xff2c3d4f, 0xff56c7e8),
            new PanelColours(0xfff1f6fa, 0xffaebfcf, 0xff8ee866, 0xff0c2410, 0xb0233343, 0x2effffff, 0xffffc857),
            new int[] {0xff27b871, 0xff4a90f5, 0xfff08a2c, 0xffc468e8, 0xffe0c22e, 0xff25bcc4, 0xfff2649a, 0xffa3b1bf},
            new int[] {0xffa5ef62, 0xffa5d8ff, 0xffffd08a, 0xfff0bdff, 0xfffff3a1, 0xffa2f5ee, 0xffffc2d6, 0xfff1f5f9});
    private static final Usual ON_LIGHT = new Usual(
            new BoardColours(0xfff4f7ea, 0xffcdeb94, 0xffc2e486, 0xffa3c96a, 0xff5f9440, 0xff436f2d, 0xff1c86b8),
            new PanelColours(0xff1b2a1a, 0xff42553d, 0xff2559d6, 0xffffffff, 0xa8ffffff, 0x26203818, 0xff9a4a00),
            new int[] {0xff4a7ff2, 0xffe8711a, 0xffa04fd6, 0xff0f9488, 0xffe0488a, 0xff9a6a3a, 0xff66758a, 0xffc29500},
            new int[] {0xff2347c2, 0xffa83e08, 0xff66259c, 0xff075c56, 0xff9c1853, 0xff5e3a17, 0xff333f52, 0xff7a5a00});
    private static final Usual FLAT_ON_DARK = new Usual(
            new BoardColours(0xff000000, 0xff000000, 0xff141414, 0x00000000, 0xffffffff, 0xffffffff, 0xff00ffff),
            new PanelColours(0xffffffff, 0xffffffff, 0xffffff00, 0xff000000, 0xff000000, 0xffffffff, 0xffffff00),
            new int[] {0xff00e000, 0xff00d0ff, 0xffff9000, 0xffff60ff, 0xffd0d000, 0xff8090ff, 0xffff6060, 0xffc0c0c0},
            new int[] {0xffffff00, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff});

    /** The board's colours. */
    public record BoardColours(
            int window, int floor, int otherFloor, int shadow, int wall, int wallSide, int wrapEdge) {}

    /** The colours of text and panels. */
    public record PanelColours(int text, int quiet, int accent, int onAccent, int background, int line, int warning) {}

    /** The colours where a theme names none. */
    @SuppressWarnings("ArrayRecordComponent") // The arrays are never written or handed out.
    private record Usual(BoardColours board, PanelColours panel, int[] bodies, int[] heads) {}

    public final Theme theme;
    public final BoardColours board;
    public final PanelColours panel;
    private final Usual onFloor;
    private final int[] bodies;

    public PixelPalette(Theme theme) {
        this.theme = theme;
        this.onFloor = usual(theme.hasLightFloor());
        this.bodies = Colour.withFirst(onFloor.bodies, colour(Part.SNAKE, onFloor.bodies[0]));
        this.board = boardColours(onFloor.board);
        this.panel = panelColours(usual(theme.isLight()).panel);
    }

    private Usual usual(boolean light) {
        return light ? ON_LIGHT : isFlat() ? FLAT_ON_DARK : ON_DARK;
    }

    private BoardColours boardColours(BoardColours usual) {
        int floor = colour(Part.FLOOR, usual.floor);
        int wall = colour(Part.WALL, usual.wall);
        int otherFloor = Colour.mix(floor, theme.hasLightFloor() ? Colour.BLACK : Colour.WHITE, 0.035);
        int shadow = floor == usual.floor ? usual.shadow : Colour.darker(floor, theme.hasLightFloor() ? 0.16 : 0.33);
        int wallSide = wall == usual.wall ? usual.wallSide : Colour.darker(wall, 0.32);
        return new BoardColours(
                colour(Part.BACKGROUND, usual(theme.isLight()).board.window),
                floor,
                floor == usual.floor ? usual.otherFloor : otherFloor,
                isFlat() ? 0 : shadow,
                wall,
                isFlat() ? wall : wallSide,
                colour(Part.ACCENT, usual(theme.isLight()).board.wrapEdge));
    }

    private PanelColours panelColours(PanelColours usual) {
        int text = colour(Part.TEXT, usual.text);
        int accent = colour(Part.ACCENT, usual.accent);
        int quiet = text == usual.text ? usual.quiet : Colour.mix(text, board.window, isFlat() ? 0.1 : 0.25);
        int onAccent = isDots() ? board.window : Colour.isLight(accent) ? Colour.BLACK : Colour.WHITE;
        int glass = theme.colour(Part.BACKGROUND).isEmpty()
                ? usual.background
                : Colour.faded(Colour.lighter(board.window, theme.isLight() ? 0.5 : 0.08), 0.8);
        return new PanelColours(
                text,
                quiet,
                accent,
                accent == usual.accent ? usual.onAccent : onAccent,
                isFlat() ? board.window : theme.isLight() == theme.hasLightFloor() ? glass : Colour.BLACK | glass,
                isFlat() ? text : usual.line,
                isDots() ? text : usual.warning);
    }

    private int colour(Part part, int usual) {
        return Colour.BLACK | theme.colour(part).orElse(usual);
    }

    /** Whether it does without shading and translucency. */
    public boolean isFlat() {
        return theme.style() != Style.SHADED;
    }

    boolean isDots() {
        return theme.style() == Style.DOTS;
    }

    /** A piece's main colour. */
    int of(Piece piece) {
        if (piece instanceof Item item) {
            int colour = of(item.kind().tone());
            // In one colour, a mark on the floor must be fainter than what stands on it.
            boolean faint = isDots()
                    && item.kind().role() == ItemKind.Role.PASSABLE
                    && item.kind().shape() != ItemKind.Shape.ROTTEN;
            return faint ? Colour.mix(colour, board.floor, 0.45) : colour;
        }
        return switch ((Icon) piece) {
            case FOOD -> colour(Part.FOOD, inStyle(0xffff4a48));
            case WALL -> board.wall;
            case CRASH -> inStyle(0xffff4a48);
            case CHERRIES -> inStyle(0xfff5326e);
            case GRAPES -> inStyle(0xffa864f5);
            case BANANA, STAR -> inStyle(0xffffd230);
            case GEM, PORTAL -> inStyle(0xff35cdf5);
        };
    }

    int of(ItemKind.Tone tone) {
        return switch (tone) {
            case NEUTRAL -> board.wall;
            case PRIZE -> inStyle(theme.hasLightFloor() ? 0xfff5a814 : 0xffffc43a);
            case DANGER -> inStyle(theme.hasLightFloor() ? 0xffe8381e : 0xffff5a36);
            case MAGIC -> inStyle(theme.hasLightFloor() ? 0xff9640f0 : 0xffc07cff);
        };
    }

    /** What hides the board beyond a limited sight. */
    int darkness() {
        if (isDots()) {
            return Colour.mix(board.wall, bodies[0], 0.5);
        }
        // Nothing is darker than a black floor, so there it is a fog.
        return Colour.brightness(board.floor) < 0.05
                ? Colour.lighter(board.floor, 0.22)
                : Colour.darker(board.floor, 0.86);
    }

    /** That colour, unless the style has only the snake's. */
    private int inStyle(int colour) {
        return isDots() ? bodies[0] : colour;
    }

    /** The colour of text and marks on the floor. */
    int onFloor() {
        return theme.isLight() == theme.hasLightFloor() ? panel.text : onFloor.panel.text;
    }

    public SnakeColours snake(int player, boolean faded) {
        return snake(player, Figure.Kind.SNAKE, faded);
    }

    SnakeColours snake(int player, Figure.Kind kind, boolean faded) {
        Style plain = isDots() ? Style.DOTS : Style.FLAT;
        if (kind == Figure.Kind.GHOST) {
            int core = Colour.mix(board.floor, onFloor(), 0.05);
            int rim = Colour.mix(board.floor, onFloor(), isFlat() ? 0.45 : 0.3);
            return new SnakeColours(0, kind, core, core, rim, 0, plain);
        }
        int body = inStyle(bodies[player]);
        int head = body == onFloor.bodies[player]
                ? onFloor.heads[player]
                : theme.hasLightFloor() ? Colour.darker(body, 0.16) : Colour.lighter(body, 0.45);
        int marking = Colour.darker(body, 0.62);
        if (kind == Figure.Kind.DOUBLE) {
            // Its colours are the snake's, inside out.
            marking = body;
            body = theme.hasLightFloor() ? Colour.lighter(marking, 0.72) : Colour.darker(marking, 0.62);
            head = body;
        }
        return faded
                ? new SnakeColours(player, kind, fade(body), fade(head), fade(marking), 0, plain)
                : new SnakeColours(player, kind, body, head, marking, board.shadow, theme.style());
    }

    private int fade(int colour) {
        return Colour.mix(colour, board.floor, 0.68);
    }

    /** A faint colour that sets something off from the panel or the window behind it. */
    public int tint() {
        return isFlat() ? 0 : Colour.faded(panel.text, 0.08);
    }
}
