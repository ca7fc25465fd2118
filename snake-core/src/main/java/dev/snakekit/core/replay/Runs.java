package dev.snakekit.core.replay;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of small symbols, such as one snake's moves, kept as it is written: a letter for each run of equal
 * symbols, then the run's length if that is more than one. Immutable.
 *
 * <p>A {@link Builder} only ever appends to its array and keeps the open run apart, so a snapshot shares the array and
 * costs the same however long the game is.
 */
final class Runs {
    /** The letters of moves, in the order of {@code Direction}. */
    static final String MOVES = "URDL";

    /** The letters of cells: floor, then wall. */
    static final String CELLS = "FW";

    /** The most characters that one run takes. */
    static final int LONGEST_RUN = 11;

    private final String letters;
    private final byte[] closed;
    private final int size;
    private final int lastSymbol;
    private final int lastLength;

    private Runs(Builder builder) {
        letters = builder.letters;
        closed = builder.closed;
        size = builder.size;
        lastSymbol = builder.symbol;
        lastLength = builder.length;
    }

    Builder toBuilder() {
        Builder builder = new Builder(letters);
        for (Cursor cursor = new Cursor(); cursor.nextRun(); ) {
            builder.add(cursor.symbol, cursor.left);
        }
        return builder;
    }

    /** Gives lines of about {@code width} characters, never parting a letter from its length. */
    void write(int width, Consumer<String> lines) {
        StringBuilder line = new StringBuilder();
        for (Cursor cursor = new Cursor(); cursor.nextRun(); ) {
            if (line.length() >= width) {
                lines.accept(line.toString());
                line.setLength(0);
            }
            line.append(letters.charAt(cursor.symbol));
            if (cursor.left > 1) {
                line.append(cursor.left);
            }
        }
        if (line.length() > 0) {
            lines.accept(line.toString());
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Runs runs
                && lastSymbol == runs.lastSymbol
                && lastLength == runs.lastLength
                && Arrays.equals(closed, 0, size, runs.closed, 0, runs.size);
    }

    @Override
    public int hashCode() {
        return 31 * size + lastLength;
    }

    /** A position in the runs. */
    final class Cursor {
        private int at;

        /** The symbol of the current run. */
        int symbol;

        /** How much of the current run has not been used. */
        int left;

        /** Moves to the start of the next run; false if there is none. */
        boolean nextRun() {
            if (at >= size) {
                symbol = lastSymbol;
                left = at++ == size ? lastLength : 0;
                return left > 0;
            }
            symbol = closed[at++];
            int length = 0;
            while (at < size && closed[at] >= '0') {
                length = 10 * length + closed[at++] - '0';
            }
            left = Math.max(length, 1);
            return true;
        }

        Cursor copy() {
            Cursor copy = new Cursor();
            copy.at = at;
            copy.symbol = symbol;
            copy.left = left;
            return copy;
        }
    }

    /** Collects symbols. The caller keeps their total within an {@code int}. */
    static final class Builder {
        final String letters;

        /** Each run as its symbol, then its length in ASCII digits. */
        private byte[] closed = new byte[64];

        private int size;
        private int symbol;
        private int length;

        Builder(String letters) {
            this.letters = letters;
        }

        /** The symbol that a letter of either case stands for, or -1. */
        int symbolOf(char letter) {
            return letters.indexOf(Character.toUpperCase(letter));
        }

        void add(int next, int count) {
            if (next != symbol) {
                close();
                symbol = next;
            }
            length += count;
        }

        /** Adds the latest symbol once more. */
        void repeat() {
            length++;
        }

        private void close() {
            if (length == 0) {
                return;
            }
            if (size + LONGEST_RUN > closed.length) {
                closed = Arrays.copyOf(closed, closed.length + closed.length / 2);
            }
            closed[size++] = (byte) symbol;
            if (length > 1) {
                appendDigits(length);
            }
            length = 0;
        }

        private void appendDigits(int number) {
            if (number >= 10) {
                appendDigits(number / 10);
            }
            closed[size++] = (byte) ('0' + number % 10);
        }

        /** The characters of all runs but the open one. */
        int size() {
            return size;
        }

        Runs build() {
            return new Runs(this);
        }
    }
}
