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

    public int removeFirst() {
        int first = values[0];
        System.arraycopy(values, 1, values, 0, --size);
        return first;
    }

    public void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            int value = values[low];
            values[low] = values[high];
            values[high] = value;
        }
    }

    public void copyFrom(IntList other) {
        clear();
        for (int i = 0; i < other.size; i++) {
            add(other.values[i]);
        }
    }

    public void truncate(int size) {
        this.size = size;
    }

    public void clear() {
        size = 0;
    }
}
