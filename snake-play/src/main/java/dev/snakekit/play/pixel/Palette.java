package dev.snakekit.play.pixel;

import dev.snakekit.play.scene.Theme;

/** The colours of a theme. */
@SuppressWarnings("ImmutableEnumChecker") // The arrays are never written or handed out.
enum Palette {
    DARK(
            new Land(0xff0d141c, 0xff17242f, 0xff1b2a37, 0xff0f1922, 0xff4a627b, 0xff2c3d4f, 0xff56c7e8),
            new Chrome(0xfff1f6fa, 0xffaebfcf, 0xff8ee866, 0xff0c2410, 0xb0233343, 0x2effffff, 0xffffc857),
            new int[] {0xff27b871, 0xff4a90f5, 0xfff08a2c, 0xffc468e8, 0xffe0c22e, 0xff25bcc4, 0xfff2649a, 0xffa3b1bf},
            new int[] {0xffa5ef62, 0xffa5d8ff, 0xffffd08a, 0xfff0bdff, 0xfffff3a1, 0xffa2f5ee, 0xffffc2d6, 0xfff1f5f9}),
    LIGHT(
            new Land(0xfff4f7ea, 0xffcdeb94, 0xffc2e486, 0xffa3c96a, 0xff5f9440, 0xff436f2d, 0xff1c86b8),
            new Chrome(0xff1b2a1a, 0xff42553d, 0xff2559d6, 0xffffffff, 0xa8ffffff, 0x26203818, 0xff9a4a00),
            new int[] {0xff4a7ff2, 0xffe8711a, 0xffa04fd6, 0xff0f9488, 0xffe0488a, 0xff9a6a3a, 0xff66758a, 0xffc29500},
            new int[] {0xff2347c2, 0xffa83e08, 0xff66259c, 0xff075c56, 0xff9c1853, 0xff5e3a17, 0xff333f52, 0xff7a5a00}),
    HIGH_CONTRAST(
            new Land(0xff000000, 0xff000000, 0xff141414, 0x00000000, 0xffffffff, 0xffffffff, 0xff00ffff),
            new Chrome(0xffffffff, 0xffffffff, 0xffffff00, 0xff000000, 0xff000000, 0xffffffff, 0xffffff00),
            new int[] {0xff00e000, 0xff00d0ff, 0xffff9000, 0xffff60ff, 0xffd0d000, 0xff8090ff, 0xffff6060, 0xffc0c0c0},
            new int[] {0xffffff00, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff});

    /** The board's colours. A seam is an edge that wraps. */
    record Land(int window, int floor, int otherFloor, int shadow, int wall, int wallSide, int seam) {}

    /** The colours of text and panels. */
    record Chrome(int text, int quiet, int accent, int onAccent, int glass, int line, int warning) {}

    final Land land;
    final Chrome chrome;
    private final int[] bodies;
    private final int[] heads;

    Palette(Land land, Chrome chrome, int[] bodies, int[] heads) {
        this.land = land;
        this.chrome = chrome;
        this.bodies = bodies;
        this.heads = heads;
    }

    static Palette of(Theme theme) {
        return valueOf(theme.name());
    }

    /** Whether it does without shading and translucency. */
    boolean isFlat() {
        return this == HIGH_CONTRAST;
    }

    Skin skin(int player, boolean spent) {
        int body = bodies[player];
        int head = heads[player];
        Skin skin = new Skin(player, body, head, Colour.darker(body, 0.62), land.shadow, isFlat());
        return spent ? new Skin(player, sunk(body), sunk(head), sunk(skin.marking()), 0, true) : skin;
    }

    private int sunk(int colour) {
        return Colour.mix(colour, land.floor, 0.68);
    }

    /** A faint wash that sets something off from the glass or the window. */
    int wash() {
        return isFlat() ? 0 : Colour.faded(chrome.text, 0.08);
    }
}
