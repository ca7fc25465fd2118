package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;

/** Moves each food straight on until something is in its way. The value of its wings is that direction. */
record RunawayVariant(int every) implements Variant {
    static final Parameter EVERY = new Parameter("every", 3, 2, 100);

    private static final ItemKind WINGS = new ItemKind(
            "wings", Role.PASSABLE, Shape.WINGS, Tone.PRIZE, 'w', "The food in them moves, until a head is next to it");
    private static final Direction[] WAYS = Direction.values();

    /** Foods take turns, and on a board with very many each waits longer, so that a tick stays quick. */
    private static final int MOST_IN_A_TICK = 8;

    @Override
    public String id() {
        return "runaway/1";
    }

    @Override
    public String help() {
        return "Food moves";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(WINGS);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(EVERY.name(), Integer.toString(every));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new RunawayVariant(EVERY.read(this, parameters));
    }

    @Override
    public void setUp(World world) {
        for (int food = 0; food < world.foodCount(); food++) {
            foodPlaced(world, world.food(food));
        }
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (world.snake(snake).outcome() == Outcome.ATE) {
            world.remove(WINGS, cell);
        }
    }

    @Override
    public void ticked(World world) {
        int period = Math.max(every, world.foodCount() / MOST_IN_A_TICK);
        for (int food = (int) (world.ticks() % period); food < world.foodCount(); food += period) {
            fly(world, world.food(food));
        }
    }

    private static void fly(World world, int cell) {
        if (!world.hasItem(WINGS, cell) || isCaught(world, cell)) {
            return;
        }
        Board board = world.rules().board();
        int to = board.next(cell, WAYS[world.itemValue(WINGS, cell)]);
        if (world.isEmpty(to) && world.rules().isPlayable(board.x(to), board.y(to))) {
            world.moveFood(cell, to);
            world.move(WINGS, cell, to);
        } else {
            world.put(WINGS, cell, world.random(WAYS.length));
        }
    }

    /** Food does not dodge at the last moment, which nobody could react to. */
    private static boolean isCaught(WorldView world, int cell) {
        for (Direction way : WAYS) {
            if (world.contentAt(world.rules().board().next(cell, way)) == Content.HEAD) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void foodPlaced(World world, int cell) {
        world.put(WINGS, cell, world.random(WAYS.length));
    }

    @Override
    public void foodMoved(World world, int from, int to) {
        if (world.remove(WINGS, from) && to != World.NONE) {
            foodPlaced(world, to);
        }
    }
}
