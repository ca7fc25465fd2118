package dev.snakekit.core.variant;

import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;

/** Holds each food behind a lock. A key's value is the cell of its lock. */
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

    @Override
    public void foodPlaced(World world, int cell) {
        int key = world.freeCell();
        if (key != World.NONE) {
            world.holdFood(cell);
            world.put(LOCK, cell, 0);
            world.put(KEY, key, cell);
        }
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (world.hasItem(KEY, cell)) {
            int lock = world.itemValue(KEY, cell);
            world.remove(KEY, cell);
            world.remove(LOCK, lock);
            world.releaseFood(lock);
        }
    }
}
