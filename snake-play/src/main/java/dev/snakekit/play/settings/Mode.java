package dev.snakekit.play.settings;

/** What kind of game is played. */
public enum Mode {
    /** One snake. */
    SOLO,
    /** A board, variants and a seed from the UTC date: the same game for everyone. */
    DAILY,
    /** Two to four snakes, over several rounds. */
    VERSUS
}
