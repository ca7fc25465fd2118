package dev.snakekit.core.variant;

import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;

/** Reverses a snake that has eaten. The arrows round each food are only a reminder. */
record TwinVariant() implements Variant {
    private static final ItemKind ARROWS = new ItemKind(
            "swap", Role.PASSABLE, Shape.ARROWS, Tone.MAGIC, '%', "Eat the food in it, and your tail is your head");

    @Override
    public String id() {
        return "twin/1";
    }

    @Override
    public String help() {
        return "Eating swaps head and tail";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(ARROWS);
    }

    @Override
    public void check(Rules rules) {
        Variants.refuseTogether(rules, this, Variants.mirror(), "a snake that swaps ends cannot be mirrored");
    }

    @Override
    public void setUp(World world) {
        for (int food = 0; food < world.foodCount(); food++) {
            foodPlaced(world, world.food(food));
        }
    }

    /** The new head may face a wall, with no time to react, so going straight on then turns to an open side. */
    @Override
    public Direction steer(WorldView world, int number, Direction asked) {
        Snake snake = world.snake(number);
        Direction way = snake.heading();
        if (snake.outcome() != Outcome.ATE
                || asked == way.left()
                || asked == way.right()
                || isOpen(world, snake, way)) {
            return asked;
        }
        return isOpen(world, snake, way.left()) ? way.left() : way.right();
    }

    private static boolean isOpen(WorldView world, Snake snake, Direction way) {
        Content ahead = world.contentAt(world.rules().board().next(snake.segment(0), way));
        return ahead != Content.WALL && ahead != Content.BODY && ahead != Content.HEAD;
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (world.snake(snake).outcome() == Outcome.ATE) {
            world.remove(ARROWS, cell);
            world.reverse(snake);
        }
    }

    @Override
    public void foodPlaced(World world, int cell) {
        world.put(ARROWS, cell, 0);
    }

    @Override
    public void foodMoved(World world, int from, int to) {
        if (to == World.NONE) {
            world.remove(ARROWS, from);
        } else if (world.hasItem(ARROWS, from)) {
            world.move(ARROWS, from, to);
        } else {
            foodPlaced(world, to);
        }
    }
}
