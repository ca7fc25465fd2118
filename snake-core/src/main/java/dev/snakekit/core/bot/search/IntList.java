package dev.snakekit.core.bot.search;

import java.util.Arrays;

/** A growing list of ints, which searches reuse so that they box and allocate nothing. */
public final class IntList {
    private int[] values = new int[64];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public int last() {
        return values[size - 1];
    }

    public int removeLast() {
        return values[--size];
    }

    public void clear() {
        size = 0;
    }
}
