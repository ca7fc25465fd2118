package dev.snakekit.core;

import dev.snakekit.core.text.PlainText;

/**
 * Says why a level or a replay cannot be read. It is the only exception that a reader throws, whatever the text. Its
 * message is one line, {@code file:line:column: reason}, and is safe to show. Immutable.
 */
public final class FormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST = 400;

    private final String file;
    private final int line;
    private final int column;
    private final String reason;
    private final boolean newerVersion;

    /** A fault of the file as a whole. */
    public FormatException(String file, String reason) {
        this(file, 0, 0, reason, false);
    }

    /** A fault at one place in the file. */
    public FormatException(String file, int line, int column, String reason, boolean newerVersion) {
        this.file = PlainText.of(file, LONGEST);
        this.line = line;
        this.column = column;
        this.reason = PlainText.of(reason, LONGEST);
        this.newerVersion = newerVersion;
    }

    /** The name that the reader was given. */
    public String file() {
        return file;
    }

    /** The line, from 1; 0 for a fault of the file as a whole. */
    public int line() {
        return line;
    }

    /** The column in code points, from 1; 0 for a fault of the file as a whole. */
    public int column() {
        return column;
    }

    /** What is wrong, without the place. */
    public String reason() {
        return reason;
    }

    /**
     * Whether the file is in a later version of its format, or names a variant that the reader was not given. It may
     * then be sound, and should be left alone.
     */
    public boolean isNewerVersion() {
        return newerVersion;
    }

    @Override
    public String getMessage() {
        return file + (line == 0 ? "" : ":" + line + ":" + column) + ": " + reason;
    }
}
