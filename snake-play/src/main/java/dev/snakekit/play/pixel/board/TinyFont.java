package dev.snakekit.play.pixel.board;

/** Items' glyphs in three by five dots. The toolkit's text would not do, as it lies over snakes and darkness. */
final class TinyFont {
    private static final String GLYPHS = "!\"%&'()+,-/0123456789;=?ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]_`{}~";
    /** For each glyph its five rows, each an octal digit whose highest bit is the left dot. */
    private static final String[] ROWS = """
            22202 55000 51245 25253 22000 12221 42224 02720 00024 00700 11244 75557 26227 71747 71317
            55711 74717 74757 71122 75757 75717 02024 07070 61202 25755 65656 34443 65556 74647 74644
            34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25563 65655 34216 72222 55557
            55552 55775 55255 55222 71247 32223 44211 62226 00007 42000 32623 62326 03600
            """.split("\\s", -1);

    private TinyFont() {}

    /** The glyph in the middle of a {@link DotMatrix}. A small letter is the capital with a dot at its foot. */
    static int dots(char glyph) {
        String rows = ROWS[GLYPHS.indexOf(Character.toUpperCase(glyph))];
        int dots = Character.isLowerCase(glyph) ? 1 << (DotMatrix.SIDE * DotMatrix.SIDE - 1) : 0;
        for (int row = 0; row < DotMatrix.SIDE; row++) {
            for (int column = 0; column < 3; column++) {
                dots |= (((rows.charAt(row) - '0') >> (2 - column)) & 1) << (row * DotMatrix.SIDE + column + 1);
            }
        }
        return dots;
    }
}
