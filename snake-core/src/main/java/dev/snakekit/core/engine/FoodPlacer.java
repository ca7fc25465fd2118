package dev.snakekit.core.engine;

/** The phase of a tick that puts food and bonuses on free cells. */
final class FoodPlacer {
    private final GameState state;
    private final FoodSupply food;
    private final BonusSupply bonus;

    FoodPlacer(GameState state) {
        this.state = state;
        this.food = state.food;
        this.bonus = state.bonus;
    }

    void afterMoves() {
        if (state.ticks == bonus.expires()) {
            state.removeBonus();
        }
        if (food.missing() > 0) {
            missingFood();
        }
        if (bonus.isDue(state.ticks)) {
            dueBonus();
        }
    }

    void missingFood() {
        // A variant may take each food away again, so there is one try for each that is missing.
        int tries = food.missing();
        boolean room = tries > 0 && oneFood();
        while (room && --tries > 0 && food.missing() > 0) {
            room = oneFood();
        }
    }

    /** Says whether there was room. */
    private boolean oneFood() {
        int cell = state.drawFreeCell();
        cell = cell == Grid.NONE ? state.removeBonus() : cell;
        cell = cell == Grid.NONE && food.isOut() ? cellAmongItems() : cell;
        if (cell == Grid.NONE) {
            return false;
        }
        state.addFood(cell);
        if (state.variants != null) {
            state.variants.foodPlaced(cell);
        }
        return true;
    }

    /**
     * A cell for the only food when no reachable one is empty: on a passable item, or else behind solid ones. Items may
     * go again, so this is better than ending the game.
     */
    private int cellAmongItems() {
        Grid grid = state.grid;
        for (int kind = 0; kind < state.rules.itemCodes().size(); kind++) {
            boolean passable = state.rules.itemCodes().get(kind) == Grid.ITEM;
            for (int item = 0; passable && item < grid.items.count(kind); item++) {
                int cell = grid.items.cell(kind, item);
                if (grid.get(cell) == Grid.ITEM && state.rules.playable().contains(cell)) {
                    return cell;
                }
            }
        }
        return grid.drawFree(state.random, state.occupied());
    }

    private void dueBonus() {
        int cell = state.drawFreeCell();
        bonus.place(cell);
        if (cell != Grid.NONE) {
            state.events.add(EventLog.Type.PLACED, EventLog.bonus(bonus.kind()), cell, 0);
        }
    }
}
