package dev.snakekit.core.variant;

import dev.snakekit.core.Outcome;

/** Reverses a snake that has eaten. */
record TwinVariant() implements Variant {
    @Override
    public String id() {
        return "twin/1";
    }

    @Override
    public String help() {
        return "Eating swaps head and tail";
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (world.snake(snake).outcome() == Outcome.ATE) {
            world.reverse(snake);
        }
    }
}
