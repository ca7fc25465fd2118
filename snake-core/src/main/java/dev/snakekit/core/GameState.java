package dev.snakekit.core;

import dev.snakekit.core.EventLog.EventType;
import dev.snakekit.core.engine.BonusSupply;
import dev.snakekit.core.engine.FoodSupply;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.SplitMix64;
import dev.snakekit.core.engine.Terrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Everything that changes in a game, its variants' part included. A {@link Tick} changes it, and a {@link StateView}
 * reads it. A <i>set of snakes</i> is an {@code int} in which bit n stands for snake n.
 */
final class GameState {
    final Rules rules;
    final int players;
    final Terrain terrain;
    final Grid grid;
    final FoodSupply food;
    final BonusSupply bonus;
    final SplitMix64 random = new SplitMix64();
    final EventLog events = new EventLog();
    final GameEnd end;
    final @Nullable VariantCalls variants;
    final Referee referee;

    /** The players' snakes, then {@code doubles} more. The rest are null, or unused since a restart. */
    final Snake[] snakes;

    /** The variants' gauges and own numbers. */
    final int[] numbers;

    private final int[] heads;

    int doubles;
    int alive;
    int sight;
    long ticks;
    boolean over;

    /** Until this many ticks are played, moves to empty cells change nothing else. */
    long plainUntil;

    /** {@link #plainUntil} if there is one player, and otherwise 0, so that a lone step needs only one test. */
    long plainAloneUntil;

    /** The position of the variant that was called last, which is the one to blame for an exception. */
    int lastCalled;

    /** A bit for each variant that has asked to sleep during this full tick. */
    long sleeping;

    /** The earliest tick that one of them has asked to be woken for. */
    long wakeTick = Long.MAX_VALUE;

    GameState(Rules rules) {
        this.rules = rules;
        this.players = rules.players();
        this.terrain = rules.board().terrain;
        this.grid = new Grid(terrain, rules.playable, rules.variantSet.itemCodes());
        this.bonus = rules.bonus()
                .map(given -> new BonusSupply(grid, random, given.period(), given.lifetime(), given.weights()))
                .orElseGet(() -> new BonusSupply(grid, random, 0, 0, new int[0]));
        this.food = new FoodSupply(grid, rules.foodWanted);
        this.numbers = new int[rules.variantSet.numbers()];
        this.snakes = new Snake[players * (rules.variants().isEmpty() ? 1 : 2)];
        this.heads = new int[snakes.length];
        for (int player = 0; player < players; player++) {
            snakes[player] = new Snake(rules, grid, player);
        }
        this.end = new GameEnd(this);
        this.variants = VariantCalls.from(this, 0);
        this.referee = new Referee(this);
        forget();
    }

    /** The first of a set of snakes that is not empty. */
    Snake first(int set) {
        return snakes[Integer.numberOfTrailingZeros(set)];
    }

    static int withoutFirst(int set) {
        return set & (set - 1);
    }

    int snakeCount() {
        return players + doubles;
    }

    /** That set, with every other snake of the same players. */
    int withPartners(int set) {
        int all = set;
        for (int number = players; number < snakeCount(); number++) {
            int pair = 1 << number | 1 << snakes[number].player;
            all |= (set & pair) == 0 ? 0 : pair;
        }
        return all;
    }

    Snake addDouble(int player) {
        if (withPartners(1 << player) != 1 << player) {
            throw new IllegalArgumentException("player " + player + " has a double already");
        }
        Snake snake = snake(snakeCount());
        snake.belongTo(player);
        alive |= 1 << snake.number;
        doubles++;
        return snake;
    }

    private Snake snake(int number) {
        if (snakes[number] == null) {
            snakes[number] = new Snake(rules, grid, number);
        }
        return snakes[number];
    }

    /** The snake whose head or tail is on that cell, if any. Otherwise, the player whose snake covers the cell. */
    Snake ownerOfEnd(int cell) {
        for (int number = players; number < snakeCount(); number++) {
            Snake snake = snakes[number];
            if (snake.onGrid && (snake.body.head() == cell || snake.body.tail() == cell)) {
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
        int all = withPartners(dead);
        alive &= ~all;
        for (int rest = all & ~dead; rest != 0; rest = withoutFirst(rest)) {
            Snake partner = first(withPartners(Integer.lowestOneBit(rest)) & dead);
            first(rest).die(partner.outcome(), partner.cause);
        }
        for (int rest = players > 1 ? all : 0; rest != 0; rest = withoutFirst(rest)) {
            first(rest).erase();
        }
    }

    int requireFloor(int cell) {
        if (!terrain.isFloor(cell)) {
            throw new IllegalArgumentException("the cell " + rules.board().cell(cell) + " is not floor of the board");
        }
        return cell;
    }

    void addFood(int cell) {
        food.add(cell);
        events.add(EventType.PLACED, EventLog.FOOD, cell, 0);
    }

    /** Returns where it lay, or {@link Grid#NONE}. */
    int removeBonus() {
        int cell = bonus.remove();
        if (cell != Grid.NONE) {
            events.add(EventType.REMOVED, EventLog.bonus(bonus.kind()), cell, 0);
        }
        return cell;
    }

    /** An empty cell that is playable among the current walls, or {@link Grid#NONE}. */
    int drawFreeCell() {
        if (!grid.items.hasSolid()) {
            return grid.drawFree(random, occupied());
        }
        int count = 0;
        for (int rest = alive; rest != 0; rest = withoutFirst(rest)) {
            heads[count++] = first(rest).body.head();
        }
        return grid.drawReachable(random, occupied(), heads, count);
    }

    private int allSnakes() {
        return (1 << snakeCount()) - 1;
    }

    /** How many segments, foods, bonuses and items are on the board. */
    int occupied() {
        int cells = food.count() + (bonus.cell() == Grid.NONE ? 0 : 1) + grid.items.total();
        for (int rest = allSnakes(); rest != 0; rest = withoutFirst(rest)) {
            cells += first(rest).onGrid ? first(rest).length() : 0;
        }
        return cells;
    }

    /** Puts the snakes on their starts, on an otherwise empty board. */
    void reset(long seed) {
        clearGrid();
        forget();
        rules.seats.layOut(snakes, random, seed);
    }

    private void forget() {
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
    void clearBoard() {
        clearGrid();
        food.clear();
        bonus.reset(ticks);
        alive = 0;
        doubles = 0;
        for (int player = 0; player < players; player++) {
            snakes[player].onGrid = false;
            snakes[player].die(Outcome.HIT_SNAKE, "");
        }
    }

    private void clearGrid() {
        boolean whole = grid.isQuickerWhole(occupied());
        grid.clearItems();
        grid.dropIndex();
        if (whole) {
            grid.clear();
            return;
        }
        for (int rest = allSnakes(); rest != 0; rest = withoutFirst(rest)) {
            first(rest).erase();
        }
        food.paint(Grid.EMPTY);
        bonus.paint(Grid.EMPTY);
    }

    /** The rules must be equal. */
    void copyFrom(GameState other) {
        if (grid.isSmall() || grid.isQuickerWhole(other.occupied())) {
            grid.clearItems();
            copyParts(other);
            grid.copyFrom(other.grid);
            return;
        }
        clearGrid();
        copyParts(other);
        food.paint(Grid.FOOD);
        bonus.paint(Grid.BONUS);
        for (int rest = allSnakes(); rest != 0; rest = withoutFirst(rest)) {
            first(rest).draw();
        }
    }

    /** Copies all but the cells of the grid, where the caller then puts snakes and food. Items put themselves there. */
    private void copyParts(GameState other) {
        doubles = other.doubles;
        for (int rest = allSnakes(); rest != 0; rest = withoutFirst(rest)) {
            snake(other.first(rest).number).copyFrom(other.first(rest));
        }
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
