package dev.snakekit.core.engine;

/** The food on a board. What is missing is put on free cells that the game's generator draws. */
public final class FoodSupply {
    private final Grid grid;
    private final BonusSupply bonus;
    private final SplitMix64 random;
    private final int[] cells;
    private int count;
    private int eaten;

    public FoodSupply(Grid grid, BonusSupply bonus, SplitMix64 random, int wanted) {
        this.grid = grid;
        this.bonus = bonus;
        this.random = random;
        this.cells = new int[wanted];
    }

    /** Forgets all food, without changing the grid. */
    public void reset() {
        count = 0;
        eaten = 0;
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

    public boolean isShort() {
        return count < cells.length;
    }

    public void add(int cell) {
        grid.set(cell, Grid.FOOD);
        cells[count++] = cell;
    }

    /** Counts a meal. The eater's head takes the cell. */
    public void eat(int cell) {
        int food = 0;
        while (cells[food] != cell) {
            food++;
        }
        cells[food] = cells[--count];
        eaten++;
    }

    /**
     * Puts one food on a free cell or, if there is none, in place of the bonus.
     *
     * @param occupied how many cells hold something
     * @return whether there was room
     */
    public boolean place(int occupied) {
        int cell = grid.free.draw(random, occupied);
        if (cell == Grid.NONE) {
            cell = bonus.remove();
        }
        if (cell != Grid.NONE) {
            add(cell);
        }
        return cell != Grid.NONE;
    }

    /** Writes that code into the cell of each food. */
    public void paint(byte code) {
        for (int food = 0; food < count; food++) {
            grid.set(cells[food], code);
        }
    }

    /** Copies all but the grid. */
    public void copyFrom(FoodSupply other) {
        count = other.count;
        eaten = other.eaten;
        System.arraycopy(other.cells, 0, cells, 0, count);
    }
}
