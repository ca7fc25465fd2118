package dev.snakekit.core;

import static dev.snakekit.core.engine.SplitMix64.mix;

import dev.snakekit.core.engine.Items;

/** Works out {@link GameView#positionHash()}. Food and items are summed, as their order is not part of a position. */
final class PositionHash {
    private PositionHash() {}

    static long of(StateView game) {
        GameState state = game.state;
        long hash = add(add(state.alive, state.sight), state.food.held());
        for (int number = 0; number < state.snakeCount(); number++) {
            Snake snake = state.snakes[number];
            hash = add(hash, snake.score());
            if (snake.isAlive()) {
                hash = add(add(add(hash, snake.heading), snake.stacked()), snake.length());
                for (int segment = 0; segment < snake.length(); segment++) {
                    hash = add(hash, snake.body.get(segment));
                }
            }
        }
        for (int gauge = 0; gauge < state.rules.gauges().size(); gauge++) {
            for (int player = 0; player < state.players; player++) {
                hash = add(hash, game.gauge(state.rules.gauges().get(gauge), player));
            }
        }
        for (int slot = state.rules.variantSet.firstSlot(0); slot < state.numbers.length; slot++) {
            hash = add(hash, state.numbers[slot]);
        }
        long things = state.bonus.cell() < 0 ? 0 : add(add(-1, state.bonus.cell()), state.bonus.kind());
        for (int food = 0; food < state.food.count(); food++) {
            things += mix(add(-2, state.food.get(food)));
        }
        Items items = state.grid.items;
        for (int kind = 0; kind < state.rules.itemKinds().size(); kind++) {
            for (int item = 0; item < items.count(kind); item++) {
                things += mix(add(add(kind + 1, items.cell(kind, item)), items.value(kind, item)));
            }
        }
        return mix(mix(hash) + things);
    }

    private static long add(long hash, int number) {
        return Long.rotateLeft(hash * 0x9e3779b97f4a7c15L, 29) + number + 1;
    }
}
