package dev.snakekit.core.engine;

import java.util.Arrays;

/** The food on a board: where it lies, how much is missing, and how much has been eaten. */
public final class FoodSupply {
    private final Grid grid;
    private final int wanted;
    private int[] cells;
    private int count;
    private int eaten;

    /** Food that a variant keeps off the board for now. It is not missing. */
    private int held;

    FoodSupply(Grid grid, int wanted) {
        this.grid = grid;
        this.wanted = wanted;
        this.cells = new int[Math.max(wanted, 1)];
    }

    /** Begins a game, without changing the grid. */
    public void reset() {
        clear();
        eaten = 0;
    }

    /** Forgets all food, without changing the grid. */
    public void clear() {
        count = 0;
        held = 0;
    }

    public int count() {
        return count;
    }

    public int get(int food) {
        return cells[food];
    }

    public int eaten() {
        return eaten;
    }

    public int held() {
        return held;
    }

    /** How much is to be placed; negative if a variant has put more. */
    int missing() {
        return wanted - count - held;
    }

    /** Whether there should be food, and there is none on the board or held. */
    boolean isOut() {
        return count + held == 0 && wanted > 0;
    }

    public void add(int cell) {
        if (count == cells.length) {
            cells = Arrays.copyOf(cells, 2 * count);
        }
        grid.set(cell, Grid.FOOD);
        cells[count++] = cell;
    }

    /** The last food takes its position in the list. */
    public void remove(int cell) {
        cells[find(cell)] = cells[--count];
        grid.vacate(cell);
    }

    void eat(int cell) {
        remove(cell);
        eaten++;
    }

    public void move(int from, int to) {
        cells[find(from)] = to;
        grid.vacate(from);
        grid.set(to, Grid.FOOD);
    }

    public void hold(int change) {
        held += change;
    }

    private int find(int cell) {
        int food = 0;
        while (cells[food] != cell) {
            food++;
        }
        return food;
    }

    /** Writes that code into the cell of each food. */
    void paint(byte code) {
        for (int food = 0; food < count; food++) {
            grid.set(cells[food], code);
        }
    }

    /** Copies all but the grid. */
    public void copyFrom(FoodSupply other) {
        if (cells.length < other.count) {
            cells = new int[other.cells.length];
        }
        count = other.count;
        eaten = other.eaten;
        held = other.held;
        cells[0] = other.cells[0];
        if (count > 1) {
            System.arraycopy(other.cells, 0, cells, 0, count);
        }
    }
}
