package dev.snakekit.core.variant;

/**
 * What becomes of a snake that tries to enter a cell. Keep each in a constant, so that a tick allocates nothing.
 *
 * @param verdict what happens
 * @param cause why it dies, in a word or two such as "starved"; empty if it does not
 */
public record Entry(Verdict verdict, String cause) {
    /** The variant has nothing against it. */
    public static final Entry ENTER = new Entry(Verdict.ENTER, "");

    /** The snake stays as it is for this tick, heading and tail included. */
    public static final Entry WAIT = new Entry(Verdict.WAIT, "");

    /** What happens, from the mildest to the sternest. */
    public enum Verdict {
        /** It moves, if nothing is in the way. */
        ENTER,
        /** It stays. */
        WAIT,
        /** It dies, and is in the others' way for the rest of this tick. */
        DIE,
        /** It dies before anybody can run into it. */
        VANISH
    }

    /** The snake dies, as it would on a wall. */
    public static Entry die(String cause) {
        return new Entry(Verdict.DIE, cause);
    }

    /** The snake dies, and is off the board before collisions are judged. */
    public static Entry vanish(String cause) {
        return new Entry(Verdict.VANISH, cause);
    }
}
