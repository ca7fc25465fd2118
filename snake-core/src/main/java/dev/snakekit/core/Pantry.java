package dev.snakekit.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The food and the bonus on a game's board, and the draws that place them. */
final class Pantry {
    private static final int NONE = -1;

    private final Rules rules;
    private final @Nullable BonusRules bonusRules;
    private final byte[] grid;
    private final SplitMix64 random;

    private final int[] food;
    private int count;
    private int eaten;

    private int bonus = NONE;
    private int bonusKind;
    private long bonusExpires;
    private long bonusDue;

    Pantry(Rules rules, byte[] grid, SplitMix64 random) {
        this.rules = rules;
        this.bonusRules = rules.bonus().orElse(null);
        this.grid = grid;
        this.random = random;
        this.food = new int[rules.foodCount()];
    }

    /** Takes everything off the grid, for a new game. */
    void clear() {
        while (count > 0) {
            grid[food[--count]] = Grid.EMPTY;
        }
        removeBonus();
        eaten = 0;
        bonusDue = bonusRules == null ? Long.MAX_VALUE : bonusRules.period();
    }

    /** Returns the food's points. */
    int eatFood(int cell) {
        int at = 0;
        while (food[at] != cell) {
            at++;
        }
        food[at] = food[--count];
        eaten++;
        return rules.pointsPerFood();
    }

    /** Returns the bonus's points. */
    int eatBonus() {
        removeBonus();
        return bonusPoints();
    }

    void addFood(int cell) {
        grid[cell] = Grid.FOOD;
        food[count++] = cell;
    }

    /** An old bonus expires, missing food is replaced, a due bonus appears. */
    void restock(long tick) {
        if (tick == bonusExpires) {
            removeBonus();
        }
        while (count < food.length) {
            int cell = drawFreeCell();
            if (cell == NONE) {
                cell = bonus;
                removeBonus();
            }
            if (cell == NONE) {
                break;
            }
            addFood(cell);
        }
        if (tick == bonusDue && bonusRules != null) {
            bonusDue += bonusRules.period();
            bonus = drawFreeCell();
            if (bonus != NONE) {
                grid[bonus] = Grid.BONUS;
                bonusKind = bonusRules.drawKind(random);
                bonusExpires = tick + bonusRules.lifetime();
            }
        }
    }

    /** The first tick on which {@link #restock} can have work, if nothing is eaten. */
    long nextRestock() {
        return count < food.length ? 0 : bonus == NONE ? bonusDue : bonusExpires;
    }

    /** Food takes any playable cell that no snake covers, so after restocking none left means a full board. */
    boolean isEmpty() {
        return count == 0;
    }

    int eaten() {
        return eaten;
    }

    /**
     * Uniform over the free playable cells, and a function of the grid and the generator alone. Blind tries are quick
     * until the board is nearly full, and there are as many as cost about what the count that follows them does. With
     * no free cell the generator is left as it was.
     */
    private int drawFreeCell() {
        int[] playable = rules.playable;
        long before = random.state;
        for (int tries = 8 + playable.length / 8; tries > 0; tries--) {
            int cell = playable[random.nextInt(playable.length)];
            if (grid[cell] == Grid.EMPTY) {
                return cell;
            }
        }
        int free = 0;
        for (int cell : playable) {
            free += grid[cell] == Grid.EMPTY ? 1 : 0;
        }
        if (free == 0) {
            random.state = before;
            return NONE;
        }
        int skip = random.nextInt(free);
        int at = 0;
        while (grid[playable[at]] != Grid.EMPTY || skip-- > 0) {
            at++;
        }
        return playable[at];
    }

    private void removeBonus() {
        if (bonus != NONE) {
            grid[bonus] = Grid.EMPTY;
            bonus = NONE;
        }
    }

    private int bonusPoints() {
        return bonusRules == null ? 0 : bonusRules.kinds().get(bonusKind).points();
    }

    List<Cell> food() {
        Cell[] cells = new Cell[count];
        for (int i = 0; i < count; i++) {
            cells[i] = rules.board().cell(food[i]);
        }
        Arrays.sort(cells);
        return List.of(cells);
    }

    Optional<Bonus> bonus(long tick) {
        return bonus == NONE
                ? Optional.empty()
                : Optional.of(
                        new Bonus(rules.board().cell(bonus), bonusKind, bonusPoints(), (int) (bonusExpires - tick)));
    }

    void copyFrom(Pantry other) {
        count = other.count;
        System.arraycopy(other.food, 0, food, 0, count);
        eaten = other.eaten;
        bonus = other.bonus;
        bonusKind = other.bonusKind;
        bonusExpires = other.bonusExpires;
        bonusDue = other.bonusDue;
    }
}
