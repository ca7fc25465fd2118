package dev.snakekit.core.variant;

import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;

/** Lays solid skin under a snake that has eaten, which shows as the snake leaves it. */
record SkinVariant(int every) implements Variant {
    static final Parameter EVERY = new Parameter("every", 4, 1, 1000);

    private static final ItemKind SKIN = new ItemKind(
            "skin",
            Role.SOLID,
            Shape.RUBBLE,
            Tone.NEUTRAL,
            's',
            "Solid; crumbles bit by bit, and half of it at each meal");

    /** The slot for the meals that have left their skin. */
    private static final int MEALS = 0;

    @Override
    public String id() {
        return "skin/1";
    }

    @Override
    public String help() {
        return "Each meal leaves your shape behind as walls that crumble";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(SKIN);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(EVERY.name(), Integer.toString(every));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new SkinVariant(EVERY.read(this, parameters));
    }

    @Override
    public void ticked(World world) {
        if (world.state(MEALS) != world.foodEaten()) {
            world.setState(MEALS, world.foodEaten());
            // Without this, a long snake would shed faster than its skin crumbles.
            crumble(world, world.itemCount(SKIN) / 2);
            for (int snake = 0; snake < world.snakes(); snake++) {
                shed(world, world.snake(snake));
            }
        } else if (world.itemCount(SKIN) > 0 && world.ticks() % every == 0) {
            crumble(world, 1);
        }
    }

    private static void shed(World world, Snake snake) {
        for (int segment = 1; snake.outcome() == Outcome.ATE && segment < snake.length(); segment++) {
            world.put(SKIN, snake.segment(segment), 0);
        }
    }

    private static void crumble(World world, int pieces) {
        for (int piece = 0; piece < pieces; piece++) {
            world.remove(SKIN, world.item(SKIN, world.random(world.itemCount(SKIN))));
        }
    }
}
