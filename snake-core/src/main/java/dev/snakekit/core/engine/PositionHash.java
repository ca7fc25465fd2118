package dev.snakekit.core.engine;

import static dev.snakekit.core.engine.SplitMix64.mix;

/** A hash of a position. Food and items are summed, as their order is not part of a position. */
public final class PositionHash {
    private PositionHash() {}

    /**
     * The hash of that state. The caller reads the gauges, as they are not stored by their values.
     *
     * @param gauges their values, each put in with {@link #add}
     * @param firstSlot the first of the variants' numbers that is no gauge
     */
    public static long of(GameState state, long gauges, int firstSlot) {
        long hash = add(add(add(gauges, state.alive), state.sight), state.food.held());
        for (int number = 0; number < state.snakeCount(); number++) {
            SnakeState snake = state.snakes[number];
            hash = add(hash, snake.score());
            if (snake.isAlive()) {
                hash = add(add(add(hash, snake.heading), snake.stacked()), snake.size());
                for (int segment = 0; segment < snake.size(); segment++) {
                    hash = add(hash, snake.get(segment));
                }
            }
        }
        for (int slot = firstSlot; slot < state.numbers.length; slot++) {
            hash = add(hash, state.numbers[slot]);
        }
        long things = state.bonus.cell() < 0 ? 0 : add(add(-1, state.bonus.cell()), state.bonus.kind());
        for (int food = 0; food < state.food.count(); food++) {
            things += mix(add(-2, state.food.get(food)));
        }
        Items items = state.grid.items;
        for (int kind = 0; kind < state.rules.itemCodes().size(); kind++) {
            for (int item = 0; item < items.count(kind); item++) {
                things += mix(add(add(kind + 1, items.cell(kind, item)), items.value(kind, item)));
            }
        }
        return mix(mix(hash) + things);
    }

    public static long add(long hash, int number) {
        return Long.rotateLeft(hash * 0x9e3779b97f4a7c15L, 29) + number + 1;
    }
}
