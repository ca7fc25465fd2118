package dev.snakekit.core.engine;

import java.util.Arrays;

/** The bonus on a board, which comes and goes by the tick. */
public final class BonusSupply {
    private final Grid grid;
    private final SplitMix64 random;
    private final long period;
    private final int lifetime;
    private final int[] weights;
    private final int totalWeight;

    private int cell = Grid.NONE;
    private int kind;
    private long expires;
    private long due;

    /** With no {@code weights}, one for each kind, no bonus ever comes. */
    public BonusSupply(Grid grid, SplitMix64 random, int period, int lifetime, int[] weights) {
        this.grid = grid;
        this.random = random;
        this.period = weights.length == 0 ? Long.MAX_VALUE : period;
        this.lifetime = lifetime;
        this.weights = weights;
        this.totalWeight = Arrays.stream(weights).sum();
    }

    /** Forgets the bonus without changing the grid, in a game that stands at that tick. */
    public void reset(long tick) {
        cell = Grid.NONE;
        due = tick < period ? period : tick - tick % period + period;
    }

    /** Where it lies, or {@link Grid#NONE}. */
    public int cell() {
        return cell;
    }

    public int kind() {
        return kind;
    }

    /** The tick at whose end it goes. */
    public long expires() {
        return expires;
    }

    /** The next tick on which a bonus goes or comes. */
    public long nextChange() {
        return cell == Grid.NONE ? due : expires;
    }

    public void add(int cell, int kind, long tick) {
        grid.set(cell, Grid.BONUS);
        this.cell = cell;
        this.kind = kind;
        this.expires = tick + lifetime;
    }

    /** Returns where it lay, or {@link Grid#NONE}. */
    public int remove() {
        int removed = cell;
        if (removed != Grid.NONE) {
            grid.vacate(removed);
        }
        cell = Grid.NONE;
        return removed;
    }

    public boolean isDue(long tick) {
        return tick == due;
    }

    /** Puts the bonus that is due on a free cell or, given {@link Grid#NONE}, skips it. */
    public void place(int free) {
        if (free != Grid.NONE) {
            add(free, drawKind(), due);
        }
        due += period;
    }

    private int drawKind() {
        int drawn = 0;
        for (int left = random.nextInt(totalWeight); left >= weights[drawn]; drawn++) {
            left -= weights[drawn];
        }
        return drawn;
    }

    /** Writes that code into its cell, if there is a bonus. */
    public void paint(byte code) {
        if (cell != Grid.NONE) {
            grid.set(cell, code);
        }
    }

    /** Copies all but the grid. */
    public void copyFrom(BonusSupply other) {
        cell = other.cell;
        kind = other.kind;
        expires = other.expires;
        due = other.due;
    }
}
