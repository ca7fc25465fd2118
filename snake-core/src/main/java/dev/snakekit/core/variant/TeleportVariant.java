package dev.snakekit.core.variant;

import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;

/** Pairs foods as they come. Each lies in a ring, whose value is the cell of its pair or, until then, its own. */
record TeleportVariant() implements Variant {
    private static final ItemKind RING = new ItemKind(
            "teleport", Role.PASSABLE, Shape.RING, Tone.MAGIC, 'o', "Eat the food in it, and come out at its pair");

    /** The slot for the cell of the food that has no pair, or 0. */
    private static final int SINGLE = 0;

    @Override
    public String id() {
        return "teleport/1";
    }

    @Override
    public String help() {
        return "Food comes in pairs; eat one and come out at the other";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(RING);
    }

    @Override
    public int foodCount(int usual) {
        return 2 * usual;
    }

    @Override
    public void setUp(World world) {
        for (int food = 0; food < world.foodCount(); food++) {
            pair(world, world.food(food));
        }
    }

    @Override
    public int aim(WorldView world, int snake, int cell) {
        return world.hasItem(RING, cell) ? world.itemValue(RING, cell) : cell;
    }

    /** The head has eaten at the far end, so the food that it went for goes too. */
    @Override
    public void entered(World world, int snake, int cell) {
        if (world.hasItem(RING, cell)) {
            int other = takeRing(world, cell);
            world.remove(RING, other);
            world.removeFood(other);
        }
    }

    /** A head keeps its heading, so food beside a wall is moved to where nobody comes out facing one. */
    @Override
    public void foodPlaced(World world, int cell) {
        int better = Placement.isClearOfWalls(world, cell) ? World.NONE : Placement.forArrival(world);
        if (better != World.NONE) {
            world.moveFood(cell, better);
        }
        pair(world, better == World.NONE ? cell : better);
    }

    @Override
    public void foodMoved(World world, int from, int to) {
        if (!world.hasItem(RING, from)) {
            return;
        }
        int other = takeRing(world, from);
        if (other != from && to != World.NONE) {
            link(world, to, other);
        } else if (other != from) {
            pair(world, other);
        } else if (to != World.NONE) {
            pair(world, to);
        }
    }

    /** Returns its value. */
    private static int takeRing(World world, int cell) {
        int other = world.itemValue(RING, cell);
        world.remove(RING, cell);
        if (other == cell) {
            world.setState(SINGLE, 0);
        }
        return other;
    }

    private static void pair(World world, int cell) {
        int single = world.state(SINGLE);
        link(world, cell, single == 0 ? cell : single);
        world.setState(SINGLE, single == 0 ? cell : 0);
    }

    private static void link(World world, int one, int other) {
        world.put(RING, one, other);
        world.put(RING, other, one);
    }
}
