package dev.snakekit.play.scene;

/** A choice of colours, which each renderer turns into its own. */
public enum Theme {
    /** Light on dark. */
    DARK,
    /** Dark on light. */
    LIGHT,
    /** Black, white and a few pure colours, with no translucency. */
    HIGH_CONTRAST
}
