package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import java.util.List;

/** Keeps every snake growing. As a trail can fence food off for good, food that nobody gets to falls again. */
record TrailVariant() implements Variant {
    /** The slot for the ticks since the last meal, or since food last fell again. */
    private static final int HUNGER = 0;

    /** The slot for the cell of the key, crate or the like that stands in for food, or 0. */
    private static final int STAND_IN = 1;

    @Override
    public String id() {
        return "trail/1";
    }

    @Override
    public String help() {
        return "Tails never leave: light cycles";
    }

    @Override
    public void check(Rules rules) {
        Variants.refuseTogether(rules, this, Variants.skin(), "a snake whose tail stays never leaves its skin");
    }

    @Override
    public void setUp(World world) {
        for (int snake = 0; snake < world.snakes(); snake++) {
            if (world.snake(snake).isAlive()) {
                keepTail(world, snake);
            }
        }
    }

    @Override
    public void entered(World world, int snake, int cell) {
        keepTail(world, snake);
        if (world.snake(snake).outcome() == Outcome.ATE) {
            world.setState(HUNGER, 0);
        }
    }

    private static void keepTail(World world, int snake) {
        if (world.snake(snake).stacked() == 0) {
            world.grow(snake, 1);
        }
    }

    @Override
    public void ticked(World world) {
        Board board = world.rules().board();
        int standIn = standIn(world);
        // Fetching a key or pushing a crate gains time, as a meal does.
        int hunger = standIn == world.state(STAND_IN) ? world.state(HUNGER) + 1 : 0;
        if (hunger > board.width() + board.height() && (standIn != 0 || world.foodCount() > 0)) {
            if (standIn != 0) {
                world.bury(standIn);
            }
            // What was buried has left its food, unless another item holds that now.
            if (world.foodCount() > 0) {
                world.removeFood(world.food(0));
            }
            hunger = 0;
        }
        world.setState(HUNGER, hunger);
        world.setState(STAND_IN, standIn);
    }

    private static int standIn(WorldView world) {
        List<ItemKind> kinds = world.rules().itemKinds();
        for (int number = 0; number < kinds.size() && world.foodCount() == 0; number++) {
            ItemKind kind = kinds.get(number);
            if (kind.role() == ItemKind.Role.FETCH && world.itemCount(kind) > 0) {
                return world.item(kind, 0);
            }
        }
        return 0;
    }
}
