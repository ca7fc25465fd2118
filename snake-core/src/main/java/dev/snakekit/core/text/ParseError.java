package dev.snakekit.core.text;

/** A fault at a place in a text. Each reader turns it into its public exception, which also names the file. */
public final class ParseError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final int column;
    private final String reason;
    private final boolean newer;

    ParseError(int line, int column, String reason, boolean newer) {
        super(reason);
        this.line = line;
        this.column = column;
        this.reason = reason;
        this.newer = newer;
    }

    /** The line, from 1. */
    public int line() {
        return line;
    }

    /** The column, from 1. */
    public int column() {
        return column;
    }

    /** What is wrong. */
    public String reason() {
        return reason;
    }

    /** Whether the text declares a later version of its format, or names an unknown variant. */
    public boolean isNewer() {
        return newer;
    }
}
