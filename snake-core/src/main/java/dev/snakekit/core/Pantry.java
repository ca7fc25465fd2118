package dev.snakekit.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The food and the bonus on a game's board, and the draws that place them. */
final class Pantry {
    private static final int NONE = FreeCells.NONE;

    private final Rules rules;
    private final @Nullable BonusRules bonusRules;
    private final byte[] grid;
    private final FreeCells free;
    private final SplitMix64 random;

    private final int[] food;
    private int count;
    private int eaten;

    private int bonus = NONE;
    private int bonusKind;
    private long bonusExpires;
    private long bonusDue;

    Pantry(Rules rules, byte[] grid, FreeCells free, SplitMix64 random) {
        this.rules = rules;
        this.bonusRules = rules.bonus().orElse(null);
        this.grid = grid;
        this.free = free;
        this.random = random;
        this.food = new int[rules.foodCount()];
        clear();
    }

    /** Takes everything off the grid, for a new game. */
    void clear() {
        while (count > 0) {
            put(food[--count], Grid.EMPTY);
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
        put(cell, Grid.FOOD);
        food[count++] = cell;
    }

    void addBonus(int cell, int kind, long expires) {
        put(cell, Grid.BONUS);
        bonus = cell;
        bonusKind = kind;
        bonusExpires = expires;
    }

    /**
     * An old bonus expires, missing food is replaced, a due bonus appears.
     *
     * @param segments how many cells the snakes cover
     */
    void restock(long tick, int segments) {
        if (tick == bonusExpires) {
            removeBonus();
        }
        while (count < food.length) {
            int cell = drawFreeCell(segments);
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
            int cell = drawFreeCell(segments);
            if (cell != NONE) {
                addBonus(cell, bonusRules.drawKind(random), tick + bonusRules.lifetime());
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

    private int drawFreeCell(int segments) {
        return free.draw(segments + count + (bonus == NONE ? 0 : 1));
    }

    private void put(int cell, byte code) {
        grid[cell] = code;
        free.update(cell);
    }

    private void removeBonus() {
        if (bonus != NONE) {
            put(bonus, Grid.EMPTY);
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

    /** Puts on the grid what {@link #copyFrom} brought. */
    void draw() {
        for (int i = 0; i < count; i++) {
            put(food[i], Grid.FOOD);
        }
        if (bonus != NONE) {
            put(bonus, Grid.BONUS);
        }
    }

    /** Copies all but the grid. */
    void copyFrom(Pantry other) {
        count = other.count;
        if (count == 1) {
            // Far quicker than the call.
            food[0] = other.food[0];
        } else {
            System.arraycopy(other.food, 0, food, 0, count);
        }
        eaten = other.eaten;
        bonus = other.bonus;
        bonusKind = other.bonusKind;
        bonusExpires = other.bonusExpires;
        bonusDue = other.bonusDue;
    }
}
