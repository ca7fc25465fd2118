package dev.snakekit.core.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the latest full tick did, kept as numbers so that events are made only for those who ask. */
public final class EventLog {
    /** A thing is this, an item's kind from 0 up, or {@link #bonus}. */
    public static final int FOOD = -1;

    static final long NO_TICK = -1;

    /** The kinds of event. */
    public enum Type {
        ATE,
        PLACED,
        REMOVED,
        MOVED,
        WARPED,
        REVERSED,
        DIED,
        /** A snake was cleared off the board. That is a death, unless it has been placed again. */
        LIFTED
    }

    /**
     * One event.
     *
     * @param subject its snake or thing
     * @param other a thing, a cell or an outcome
     */
    public record Entry(Type type, int subject, int cell, int other) {}

    private static final Type[] TYPES = Type.values();
    private static final int SIZE = 4;

    private int[] numbers = new int[16 * SIZE];
    private int length;

    /** The tick that is logged. The shortcut logs nothing, as nothing happens in it. */
    private long tick = NO_TICK;

    /** Turns a kind of bonus into a thing, or back. */
    public static int bonus(int kind) {
        return FOOD - 1 - kind;
    }

    void begin(long tick) {
        this.tick = tick;
        length = 0;
    }

    /** Takes the parts of an {@link Entry}. */
    public void add(Type type, int subject, int cell, int other) {
        if (length == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * length);
        }
        numbers[length] = type.ordinal();
        numbers[length + 1] = subject;
        numbers[length + 2] = cell;
        numbers[length + 3] = other;
        length += SIZE;
    }

    /** Whether that is the tick that is logged. */
    public boolean isOf(long tick) {
        return tick == this.tick;
    }

    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < length; at += SIZE) {
            entries.add(new Entry(TYPES[numbers[at]], numbers[at + 1], numbers[at + 2], numbers[at + 3]));
        }
        return entries;
    }
}
