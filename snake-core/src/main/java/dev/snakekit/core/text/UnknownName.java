package dev.snakekit.core.text;

/** A text names something that this program lacks, and another may have. The text may be sound. */
public final class UnknownName extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The message names it. */
    public UnknownName(String message) {
        super(message);
    }
}
