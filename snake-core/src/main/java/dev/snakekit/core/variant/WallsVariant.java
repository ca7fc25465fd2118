package dev.snakekit.core.variant;

import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;

/** Raises a wall after every so many meals, if there is a fair place for one. */
record WallsVariant(int every) implements Variant {
    static final Parameter EVERY = new Parameter("every", 1, 1, 100);

    private static final ItemKind WALL =
            new ItemKind("wall", Role.SOLID, Shape.BLOCK, Tone.NEUTRAL, 'W', "Raised by a meal, and there to stay");

    /** The slot for the meals that have had their wall. */
    private static final int MEALS = 0;

    @Override
    public String id() {
        return "walls/1";
    }

    @Override
    public String help() {
        return "Meals raise walls";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(WALL);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(EVERY.name(), Integer.toString(every));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new WallsVariant(EVERY.read(this, parameters));
    }

    @Override
    public void ticked(World world) {
        while (world.foodEaten() - world.state(MEALS) >= every) {
            world.setState(MEALS, world.state(MEALS) + every);
            int cell = Placement.forSolid(world);
            if (cell != World.NONE) {
                world.put(WALL, cell, 0);
            }
        }
    }
}
