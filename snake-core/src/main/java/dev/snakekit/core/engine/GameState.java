package dev.snakekit.core.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Everything that changes in a game, its variants' part included. A <i>set of snakes</i> is an {@code int} in which bit
 * n stands for snake n.
 */
public final class GameState {
    final EngineRules rules;
    public final int players;
    public final Terrain terrain;
    public final Grid grid;
    public final FoodSupply food;
    public final BonusSupply bonus;
    public final SplitMix64 random = new SplitMix64();
    public final EventLog events = new EventLog();
    public final GameEnd end;
    public final Referee referee;
    public final Shortcut shortcut;

    /** The players' snakes, then {@code doubles} more. The rest are spare. */
    public final SnakeState[] snakes;

    /** The variants' gauges and own numbers. */
    public final int[] numbers;

    private final int[] heads;

    @Nullable
    Hooks variants;

    int doubles;
    int alive;
    int sight;
    long ticks;
    boolean over;

    /** Until this many ticks are played, moves to empty cells change nothing else. */
    long plainUntil;

    /** The same, but 0 if there are several players or the snake has just eaten: a lone step needs only one test. */
    long plainAloneUntil;

    public GameState(EngineRules rules) {
        this.rules = rules;
        this.players = rules.players();
        this.terrain = rules.terrain();
        this.grid = new Grid(terrain, rules.playable(), rules.itemCodes());
        this.bonus = new BonusSupply(grid, random, rules.bonus());
        this.food = new FoodSupply(grid, rules.food());
        this.numbers = new int[rules.numbers()];
        this.snakes = new SnakeState[players * (rules.variants() == 0 ? 1 : 2)];
        this.heads = new int[snakes.length];
        for (int number = 0; number < snakes.length; number++) {
            snakes[number] = new SnakeState(rules, grid, number);
            snakes[number].makeRoom(number < players ? usualRoom() : 0);
        }
        this.end = new GameEnd(this);
        this.referee = new Referee(this);
        this.shortcut = new Shortcut(this);
        resetAllButTheBoard();
    }

    /** On a huge board, room for a snake to cover all of it would add megabytes to each copy of a game. */
    private int usualRoom() {
        return Math.min(terrain.width * terrain.height, 1 << 16);
    }

    /** Gives a new game its variants, which are made after it as they need it. */
    public void setVariants(@Nullable Hooks variants) {
        this.variants = variants;
    }

    public long ticks() {
        return ticks;
    }

    /** Makes it a running game at that tick, with no bonus. */
    public void resumeAt(long tick) {
        removeBonus();
        bonus.reset(tick);
        ticks = tick;
        end.reset();
    }

    public boolean isOver() {
        return over;
    }

    /** How far players see, or 0 for no limit. */
    public int sight() {
        return sight;
    }

    public void setSight(int radius) {
        sight = radius;
    }

    /** The first of a set of snakes that is not empty. */
    SnakeState first(int set) {
        return snakes[Integer.numberOfTrailingZeros(set)];
    }

    static int withoutFirst(int set) {
        return set & (set - 1);
    }

    public int snakeCount() {
        return players + doubles;
    }

    /** That set, with every other snake of the same players. */
    int withPartners(int set) {
        int all = set;
        for (int number = players; number < snakeCount(); number++) {
            int pair = 1 << number | 1 << snakes[number].player();
            all |= (set & pair) == 0 ? 0 : pair;
        }
        return all;
    }

    /** The caller then {@linkplain #place places} it. */
    public SnakeState addDouble(int player) {
        if (withPartners(1 << player) != 1 << player) {
            throw new IllegalArgumentException("player " + player + " has a double already");
        }
        SnakeState snake = snakes[snakeCount()];
        snake.belongTo(player);
        snake.makeRoom(usualRoom());
        doubles++;
        return snake;
    }

    /** Puts a snake into play as a head on that cell, on a grid that no longer shows its old body. */
    public void place(SnakeState snake, int cell, int heading) {
        snake.place(cell, heading);
        alive |= 1 << snake.number;
    }

    /** The snake that covers that cell. For the middle of a double it gives its player's own snake. */
    public SnakeState snakeAt(int cell) {
        for (int number = players; number < snakeCount(); number++) {
            SnakeState snake = snakes[number];
            if (snake.onGrid && (snake.head() == cell || snake.tail() == cell)) {
                return snake;
            }
        }
        return snakes[grid.get(cell) % Grid.BODY];
    }

    /**
     * Takes a set of snakes that have just died out of play, and their partners with them. A lone player's snakes stay
     * where they are, to be seen.
     */
    void removeDead(int dead) {
        int all = doubles == 0 ? dead : withDyingPartners(dead);
        alive &= ~all;
        for (int rest = players > 1 ? all : 0; rest != 0; rest = withoutFirst(rest)) {
            first(rest).erase();
        }
    }

    private int withDyingPartners(int dead) {
        int all = withPartners(dead);
        for (int rest = all & ~dead; rest != 0; rest = withoutFirst(rest)) {
            SnakeState partner = first(withPartners(Integer.lowestOneBit(rest)) & dead);
            first(rest).die(partner.outcome, partner.cause);
        }
        return all;
    }

    public void addFood(int cell) {
        food.add(cell);
        events.add(EventLog.Type.PLACED, EventLog.FOOD, cell, 0);
    }

    /** Returns where it lay, or {@link Grid#NONE}. */
    public int removeBonus() {
        int cell = bonus.remove();
        if (cell != Grid.NONE) {
            events.add(EventLog.Type.REMOVED, EventLog.bonus(bonus.kind()), cell, 0);
        }
        return cell;
    }

    /** An empty cell that is playable among the current walls, or {@link Grid#NONE}. */
    public int drawFreeCell() {
        if (!grid.items.hasSolid()) {
            return grid.drawFree(random, occupied());
        }
        int count = 0;
        for (int rest = alive; rest != 0; rest = withoutFirst(rest)) {
            heads[count++] = first(rest).head();
        }
        return grid.drawReachable(random, occupied(), heads, count);
    }

    /** Takes out of play a snake that a variant, or a position's text, says is dead. */
    public void kill(SnakeState snake, int outcome, String cause) {
        snake.die(outcome, cause);
        removeDead(1 << snake.number);
    }

    /** How many segments, foods, bonuses and items are on the board. */
    int occupied() {
        return grid.segments + food.count() + (bonus.cell() == Grid.NONE ? 0 : 1) + grid.items.total();
    }

    /** Puts the snakes on their starts, on an otherwise empty board. */
    public void reset(long seed) {
        clearGrid();
        resetAllButTheBoard();
        rules.seats().layOut(snakes, random, seed);
    }

    private void resetAllButTheBoard() {
        food.reset();
        bonus.reset(0);
        doubles = 0;
        alive = (1 << players) - 1;
        ticks = 0;
        end.reset();
        if (variants != null) {
            Arrays.fill(numbers, 0);
            sight = 0;
        }
    }

    /** Takes everything off the board, and leaves the snakes dead. */
    public void clearBoard() {
        removeBonus();
        clearGrid();
        food.clear();
        bonus.reset(ticks);
        alive = 0;
        doubles = 0;
        for (int player = 0; player < players; player++) {
            snakes[player].die(Outcomes.HIT_SNAKE, "");
        }
    }

    private void clearGrid() {
        grid.clearItems();
        grid.dropIndex();
        for (int number = 0; number < snakeCount(); number++) {
            snakes[number].erase();
        }
        food.paint(Grid.EMPTY);
        bonus.paint(Grid.EMPTY);
    }

    /** The rules must be equal. */
    public void copyFrom(GameState other) {
        if (grid.isSmall() || grid.isQuickerWhole(occupied() + other.occupied())) {
            grid.clearItems();
            copyParts(other);
            grid.copyCodes(other.grid);
            return;
        }
        clearGrid();
        copyParts(other);
        food.paint(Grid.FOOD);
        bonus.paint(Grid.BONUS);
        for (int number = 0; number < snakeCount(); number++) {
            snakes[number].draw();
        }
    }

    /** Copies all but the cells of the grid, where the caller then puts snakes and food. Items put themselves there. */
    private void copyParts(GameState other) {
        doubles = other.doubles;
        for (int number = 0; number < snakeCount(); number++) {
            snakes[number].copyFrom(other.snakes[number]);
        }
        grid.segments = other.grid.segments;
        food.copyFrom(other.food);
        bonus.copyFrom(other.bonus);
        random.copyFrom(other.random);
        events.begin(EventLog.NO_TICK);
        alive = other.alive;
        ticks = other.ticks;
        plainUntil = other.plainUntil;
        plainAloneUntil = other.plainAloneUntil;
        end.copyFrom(other.end);
        if (variants != null) {
            grid.copyItems(other.grid);
            System.arraycopy(other.numbers, 0, numbers, 0, numbers.length);
            sight = other.sight;
        }
    }
}
