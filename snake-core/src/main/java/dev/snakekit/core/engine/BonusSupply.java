package dev.snakekit.core.engine;

import java.util.List;

/** The bonus on a board, which comes and goes by the tick. */
public final class BonusSupply {
    /** When bonuses come and go, and the weight and points of each kind. With no kinds, none ever comes. */
    public record Schedule(int period, int lifetime, List<Integer> weights, List<Integer> points) {
        public static final Schedule NEVER = new Schedule(0, 0, List.of(), List.of());
    }

    private final Grid grid;
    private final SplitMix64 random;
    private final Schedule schedule;
    private final long period;
    private final int totalWeight;

    private int cell = Grid.NONE;
    private int kind;
    private long expires;
    private long due;

    BonusSupply(Grid grid, SplitMix64 random, Schedule schedule) {
        this.grid = grid;
        this.random = random;
        this.schedule = schedule;
        this.period = schedule.weights().isEmpty() ? Long.MAX_VALUE : schedule.period();
        this.totalWeight =
                schedule.weights().stream().mapToInt(Integer::intValue).sum();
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

    /** What the latest one scores. */
    public int points() {
        return schedule.points().get(kind);
    }

    /** The tick at whose end it goes. */
    public long expires() {
        return expires;
    }

    /** The next tick on which a bonus goes or comes. */
    long nextChange() {
        return cell == Grid.NONE ? due : expires;
    }

    public void add(int cell, int kind, long tick) {
        grid.set(cell, Grid.BONUS);
        this.cell = cell;
        this.kind = kind;
        this.expires = tick + schedule.lifetime();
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

    boolean isDue(long tick) {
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
        for (int left = random.nextInt(totalWeight); left >= schedule.weights().get(drawn); drawn++) {
            left -= schedule.weights().get(drawn);
        }
        return drawn;
    }

    /** Writes that code into its cell, if there is a bonus. */
    void paint(byte code) {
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
