package dev.snakekit.play.scene;

/** A thing on the board. Renderers give each its own shape or glyph, so that none depends on colour. */
public enum Icon implements Piece {
    /** Food: an apple. */
    FOOD,
    /** The first kind of bonus. */
    CHERRIES,
    /** The second kind of bonus. */
    GRAPES,
    /** The third kind of bonus. */
    BANANA,
    /** The fourth kind of bonus. */
    GEM,
    /** The fifth kind of bonus. */
    STAR,
    /** An obstacle. */
    WALL,
    /** A portal. */
    PORTAL,
    /** Where a snake died. */
    CRASH;

    /** The icon of a kind of bonus; past the fifth they repeat. */
    public static Icon ofBonus(int kind) {
        return values()[CHERRIES.ordinal() + kind % 5];
    }
}
