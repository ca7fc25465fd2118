package dev.snakekit.core.text;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * The lines of a text that are not blank, trimmed, whatever their line ends. They are cut one at a time, so a reader
 * can refuse a huge text early. Not thread-safe.
 */
public final class Lines implements Iterator<SourceLine> {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String text;
    private boolean trims = true;
    private int at;
    private int lineStart;
    private int number = 1;
    private SourceLine latest = SourceLine.FIRST;

    /** Begins at the first line. */
    public Lines(String text) {
        this.text = text;
        this.at = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
        this.lineStart = at;
    }

    /** From here on gives lines untrimmed, and passes over only those with no character at all. */
    public void keepSpaces() {
        trims = false;
    }

    @Override
    public boolean hasNext() {
        while (at < text.length() && (trims ? PlainText.isBlank(text.charAt(at)) : isAtLineEnd())) {
            char blank = text.charAt(at++);
            if (blank == '\n' || (blank == '\r' && !text.startsWith("\n", at))) {
                number++;
                lineStart = at;
            }
        }
        return at < text.length();
    }

    @Override
    public SourceLine next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int from = at;
        while (at < text.length() && !isAtLineEnd()) {
            at++;
        }
        SourceLine line = new SourceLine(number, from - lineStart + 1, text.substring(from, at));
        latest = line.trimmed();
        return trims ? latest : line;
    }

    private boolean isAtLineEnd() {
        return text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }

    /** The line read last, trimmed. */
    public SourceLine latest() {
        return latest;
    }

    /** A fault at the end of the line read last, for something that should have followed. */
    public ParseError missing(String reason) {
        return latest.fault(latest.text().length(), reason);
    }
}
