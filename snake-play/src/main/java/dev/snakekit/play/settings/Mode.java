package dev.snakekit.play.settings;

/** What kind of game is played. */
public enum Mode {
    /** One snake. */
    SOLO,
    /** The classic rules with a seed from the UTC date: the same game for everyone. */
    DAILY,
    /** Two to four snakes, over several rounds. */
    VERSUS
}
