package dev.snakekit.core.variant;

import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;

/** Holds each food behind a lock. The value of a key is the cell of its lock, and the other way round. */
record KeysVariant() implements Variant {
    private static final ItemKind KEY = new ItemKind("key", Role.FETCH, Shape.KEY, Tone.PRIZE, 'k', "Opens a lock");
    private static final ItemKind LOCK =
            new ItemKind("lock", Role.SOLID, Shape.LOCK, Tone.PRIZE, 'L', "Holds food, and is solid until opened");

    @Override
    public String id() {
        return "keys/1";
    }

    @Override
    public String help() {
        return "Food is locked until you fetch its key";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(KEY, LOCK);
    }

    /** Pairs the keys and locks of a text board, in reading order. */
    @Override
    public void setUp(World world) {
        for (int pair = Math.min(world.itemCount(KEY), world.itemCount(LOCK)) - 1; pair >= 0; pair--) {
            int key = world.item(KEY, pair);
            int lock = world.item(LOCK, pair);
            world.remove(LOCK, lock);
            world.putFood(lock);
            lockUp(world, lock, lock, key);
        }
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (world.hasItem(KEY, cell)) {
            open(world, cell, world.itemValue(KEY, cell));
        }
    }

    /** Where there is no fair place for a lock, the food stays as it is. */
    @Override
    public void foodPlaced(World world, int cell) {
        int key = world.freeCell();
        int lock = Placement.mayBlock(world, cell) ? cell : Placement.forSolid(world);
        if (key != World.NONE && lock != World.NONE && lock != key) {
            lockUp(world, cell, lock, key);
        }
    }

    @Override
    public void buried(World world, int cell) {
        if (world.hasItem(KEY, cell)) {
            takeOff(world, cell, world.itemValue(KEY, cell), cell);
        } else if (world.hasItem(LOCK, cell)) {
            open(world, world.itemValue(LOCK, cell), cell);
        }
    }

    private static void lockUp(World world, int food, int lock, int key) {
        world.holdFood(food);
        world.put(LOCK, lock, key);
        world.put(KEY, key, lock);
    }

    private static void open(World world, int key, int lock) {
        takeOff(world, key, lock, lock);
    }

    /** Food that is released under a wall is placed, and so locked, anew. */
    private static void takeOff(World world, int key, int lock, int food) {
        boolean hadKey = world.remove(KEY, key);
        if (world.remove(LOCK, lock) && hadKey) {
            world.releaseFood(food);
        }
    }
}
