package dev.snakekit.core;

import dev.snakekit.core.engine.BonusSupply;
import dev.snakekit.core.engine.FoodSupply;
import dev.snakekit.core.engine.Grid;
import dev.snakekit.core.engine.SplitMix64;
import java.util.List;

/** Everything that changes in a game. A {@link Tick} changes it, and a {@link StateView} reads it. */
final class GameState {
    final Rules rules;
    final Grid grid;
    final Snake[] snakes;
    final FoodSupply food;
    final BonusSupply bonus;
    final SplitMix64 random = new SplitMix64();
    private final List<BonusRules.Kind> bonusKinds;

    /** The living, as a set of snakes: bit n stands for snake n. */
    int alive;

    long ticks;
    boolean over;

    /** Until this many ticks are played, moves to empty cells change nothing else. */
    long plainUntil;

    GameState(Rules rules) {
        this.rules = rules;
        this.grid = new Grid(rules.board().terrain, rules.playable);
        this.bonus = rules.bonus()
                .map(given -> new BonusSupply(grid, random, given.period(), given.lifetime(), given.weights()))
                .orElseGet(() -> new BonusSupply(grid, random, 0, 0, new int[0]));
        this.bonusKinds = rules.bonus().map(BonusRules::kinds).orElse(List.of());
        this.food = new FoodSupply(grid, bonus, random, rules.foodCount());
        this.snakes = new Snake[rules.players()];
        for (int player = 0; player < snakes.length; player++) {
            snakes[player] = new Snake(rules, grid, player);
        }
        bonus.reset();
        alive = (1 << snakes.length) - 1;
    }

    /** The first of a set of snakes that is not empty. */
    Snake first(int set) {
        return snakes[Integer.numberOfTrailingZeros(set)];
    }

    static int withoutFirst(int set) {
        return set & (set - 1);
    }

    /** How many cells hold a segment, food or the bonus. */
    int occupied() {
        int cells = food.count() + (bonus.cell() == Grid.NONE ? 0 : 1);
        for (Snake snake : snakes) {
            cells += snake.onGrid ? snake.length() : 0;
        }
        return cells;
    }

    int bonusPoints() {
        return bonusKinds.get(bonus.kind()).points();
    }

    /** Puts the snakes on their starts, on an otherwise empty board. */
    void reset(long seed) {
        clearGrid();
        food.reset();
        bonus.reset();
        ticks = 0;
        alive = (1 << snakes.length) - 1;
        rules.seats.layOut(snakes, random, seed);
    }

    private void clearGrid() {
        if (grid.isQuickerWhole(occupied())) {
            grid.clear();
            return;
        }
        for (Snake snake : snakes) {
            snake.erase();
        }
        food.paint(Grid.EMPTY);
        bonus.paint(Grid.EMPTY);
    }

    /** The rules must be equal. */
    void copyFrom(GameState other) {
        if (grid.isQuickerWhole(occupied() + other.occupied())) {
            copyAllButTheGrid(other);
            grid.copyFrom(other.grid);
            return;
        }
        clearGrid();
        copyAllButTheGrid(other);
        for (Snake snake : snakes) {
            snake.draw();
        }
        food.paint(Grid.FOOD);
        bonus.paint(Grid.BONUS);
    }

    private void copyAllButTheGrid(GameState other) {
        for (int player = 0; player < snakes.length; player++) {
            snakes[player].copyFrom(other.snakes[player]);
        }
        food.copyFrom(other.food);
        bonus.copyFrom(other.bonus);
        random.copyFrom(other.random);
        ticks = other.ticks;
        over = other.over;
        plainUntil = other.plainUntil;
        alive = other.alive;
    }
}
