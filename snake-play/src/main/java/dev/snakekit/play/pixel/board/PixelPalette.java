package dev.snakekit.play.pixel.board;

import dev.snakekit.play.pixel.raster.Colour;
import dev.snakekit.play.scene.Theme;

/** The colours of a theme. */
@SuppressWarnings("ImmutableEnumChecker") // The arrays are never written or handed out.
public enum PixelPalette {
    DARK(
            new BoardColours(0xff0d141c, 0xff17242f, 0xff1b2a37, 0xff0f1922, 0xff4a627b, 0xff2c3d4f, 0xff56c7e8),
            new PanelColours(0xfff1f6fa, 0xffaebfcf, 0xff8ee866, 0xff0c2410, 0xb0233343, 0x2effffff, 0xffffc857),
            new int[] {0xff27b871, 0xff4a90f5, 0xfff08a2c, 0xffc468e8, 0xffe0c22e, 0xff25bcc4, 0xfff2649a, 0xffa3b1bf},
            new int[] {0xffa5ef62, 0xffa5d8ff, 0xffffd08a, 0xfff0bdff, 0xfffff3a1, 0xffa2f5ee, 0xffffc2d6, 0xfff1f5f9}),
    LIGHT(
            new BoardColours(0xfff4f7ea, 0xffcdeb94, 0xffc2e486, 0xffa3c96a, 0xff5f9440, 0xff436f2d, 0xff1c86b8),
            new PanelColours(0xff1b2a1a, 0xff42553d, 0xff2559d6, 0xffffffff, 0xa8ffffff, 0x26203818, 0xff9a4a00),
            new int[] {0xff4a7ff2, 0xffe8711a, 0xffa04fd6, 0xff0f9488, 0xffe0488a, 0xff9a6a3a, 0xff66758a, 0xffc29500},
            new int[] {0xff2347c2, 0xffa83e08, 0xff66259c, 0xff075c56, 0xff9c1853, 0xff5e3a17, 0xff333f52, 0xff7a5a00}),
    HIGH_CONTRAST(
            new BoardColours(0xff000000, 0xff000000, 0xff141414, 0x00000000, 0xffffffff, 0xffffffff, 0xff00ffff),
            new PanelColours(0xffffffff, 0xffffffff, 0xffffff00, 0xff000000, 0xff000000, 0xffffffff, 0xffffff00),
            new int[] {0xff00e000, 0xff00d0ff, 0xffff9000, 0xffff60ff, 0xffd0d000, 0xff8090ff, 0xffff6060, 0xffc0c0c0},
            new int[] {0xffffff00, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff});

    /** The board's colours. */
    public record BoardColours(
            int window, int floor, int otherFloor, int shadow, int wall, int wallSide, int wrapEdge) {}

    /** The colours of text and panels. */
    public record PanelColours(int text, int quiet, int accent, int onAccent, int background, int line, int warning) {}

    public final BoardColours board;
    public final PanelColours panel;
    private final int[] bodies;
    private final int[] heads;

    PixelPalette(BoardColours board, PanelColours panel, int[] bodies, int[] heads) {
        this.board = board;
        this.panel = panel;
        this.bodies = bodies;
        this.heads = heads;
    }

    public static PixelPalette of(Theme theme) {
        return valueOf(theme.name());
    }

    /** Whether it does without shading and translucency. */
    public boolean isFlat() {
        return this == HIGH_CONTRAST;
    }

    public SnakeColours snake(int player, boolean faded) {
        int body = bodies[player];
        int head = heads[player];
        SnakeColours colours = new SnakeColours(player, body, head, Colour.darker(body, 0.62), board.shadow, isFlat());
        return faded
                ? new SnakeColours(
                        player, towardsFloor(body), towardsFloor(head), towardsFloor(colours.marking()), 0, true)
                : colours;
    }

    private int towardsFloor(int colour) {
        return Colour.mix(colour, board.floor, 0.68);
    }

    /** A faint colour that sets something off from the panel or the window behind it. */
    public int tint() {
        return isFlat() ? 0 : Colour.faded(panel.text, 0.08);
    }
}
