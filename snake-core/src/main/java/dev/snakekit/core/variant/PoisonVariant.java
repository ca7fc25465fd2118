package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;

/** Lays a bad twin near each food, which goes when the food does. Its value is the cell of that food. */
record PoisonVariant(int segments) implements Variant {
    static final Parameter SEGMENTS = new Parameter("segments", 3, 1, 1000);

    private static final ItemKind POISON = new ItemKind(
            "poison", Role.PASSABLE, Shape.ROTTEN, Tone.DANGER, 'x', "Shortens you, and costs the points of a meal");

    /** How far from its food it lies at most, on each axis: near enough to be in the way. */
    private static final int SPREAD = 2;

    @Override
    public String id() {
        return "poison/1";
    }

    @Override
    public String help() {
        return "Each food has a bad twin that shortens you";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(POISON);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(SEGMENTS.name(), Integer.toString(segments));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new PoisonVariant(SEGMENTS.read(this, parameters));
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (world.snake(snake).outcome() == Outcome.ATE) {
            foodMoved(world, cell, World.NONE);
        } else if (world.hasItem(POISON, cell)) {
            world.remove(POISON, cell);
            world.shrink(snake, segments);
            world.score(snake, -world.rules().pointsPerFood());
        }
    }

    @Override
    public void foodPlaced(World world, int food) {
        Board board = world.rules().board();
        for (int tries = 0; tries < Placement.TRIES; tries++) {
            int x = board.x(food) - SPREAD + world.random(2 * SPREAD + 1);
            int y = board.y(food) - SPREAD + world.random(2 * SPREAD + 1);
            int cell = Placement.emptyAt(world, x, y);
            // It never kills, but where a wall would be unfair there is no way round it.
            if (cell != World.NONE && Placement.mayBlock(world, cell)) {
                world.put(POISON, cell, food);
                return;
            }
        }
    }

    @Override
    public void foodMoved(World world, int from, int to) {
        for (int item = world.itemCount(POISON) - 1; item >= 0; item--) {
            int cell = world.item(POISON, item);
            if (world.itemValue(POISON, cell) == from) {
                if (to == World.NONE) {
                    world.remove(POISON, cell);
                } else {
                    world.put(POISON, cell, to);
                }
                return;
            }
        }
    }
}
