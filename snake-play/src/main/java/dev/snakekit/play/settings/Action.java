package dev.snakekit.play.settings;

/** What a letter key can be bound to. */
public enum Action {
    /** Steer up. */
    UP('w'),
    /** Steer right. */
    RIGHT('d'),
    /** Steer down. */
    DOWN('s'),
    /** Steer left. */
    LEFT('a'),
    /** Pause or resume. */
    PAUSE('p'),
    /** Hand the snake to the autopilot, or take it back. */
    AUTOPILOT('t'),
    /** Play again after a game. */
    RETRY('r'),
    /** Save and quit. */
    QUIT('q'),
    /** Turn sound off, or on again. */
    MUTE('m'),
    /** After a game, play its seed again, against the ghost of the best. */
    GHOST('g'),
    /** After a game, copy its challenge code. */
    CHALLENGE('c');

    final int usualKey;

    Action(char usualKey) {
        this.usualKey = usualKey;
    }

    /** Whether that character can be an action's key: a letter, a digit or punctuation. */
    public static boolean canBind(int codePoint) {
        return Character.isLetterOrDigit(codePoint) || (codePoint > ' ' && codePoint <= '~');
    }
}
