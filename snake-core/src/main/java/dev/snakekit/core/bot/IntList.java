package dev.snakekit.core.bot;

import java.util.Arrays;

/** A growing list of ints, which searches reuse so that they box and allocate nothing. */
final class IntList {
    private int[] values = new int[64];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    int last() {
        return values[size - 1];
    }

    int removeLast() {
        return values[--size];
    }

    void clear() {
        size = 0;
    }
}
