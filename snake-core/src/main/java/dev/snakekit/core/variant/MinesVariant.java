package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;

/**
 * Lays a mine for each meal. A head that passes it lights it: the nine cells of the blast are striped, and later burn.
 * The value of a stripe or a flame is the tick on which its time is up.
 */
record MinesVariant(int fuse) implements Variant {
    static final Parameter FUSE = new Parameter("fuse", 8, 3, 100);

    private static final ItemKind MINE = new ItemKind(
            "mine", Role.SOLID, Shape.MINE, Tone.DANGER, 'M', "Solid; goes off soon after a head passes next to it");
    private static final ItemKind BLAST =
            new ItemKind("blast area", Role.PASSABLE, Shape.STRIPES, Tone.DANGER, '!', "About to burn");
    private static final ItemKind FLAME = new ItemKind(
            "flame", Role.SOLID, Shape.FLAME, Tone.DANGER, 'F', "Kills a head that enters it, and soon goes out");

    private static final int BURNS_FOR = 8;

    // The slots: the meals that have had their mine, and the next tick on which a time is up, or 0.
    private static final int MEALS = 0;
    private static final int ALARM = 1;

    @Override
    public String id() {
        return "mines/1";
    }

    @Override
    public String help() {
        return "Meals lay mines, which go off soon after you pass";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(MINE, BLAST, FLAME);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(FUSE.name(), Integer.toString(fuse));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new MinesVariant(FUSE.read(this, parameters));
    }

    @Override
    public void entered(World world, int snake, int cell) {
        Board board = world.rules().board();
        Direction way = world.snake(snake).heading();
        light(world, board.next(cell, way.left()));
        light(world, board.next(cell, way));
        light(world, board.next(cell, way.right()));
    }

    private void light(World world, int cell) {
        if (!world.hasItem(MINE, cell) || world.itemValue(MINE, cell) != 0) {
            return;
        }
        int due = (int) world.ticks() + fuse;
        world.put(MINE, cell, due);
        world.put(BLAST, cell, due);
        Board board = world.rules().board();
        Direction way = Direction.UP;
        for (int side = 0; side < 4; side++, way = way.right()) {
            int beside = board.next(cell, way);
            if (world.contentAt(beside) != Content.WALL) {
                stripe(world, beside, due);
                stripe(world, board.next(beside, way.right()), due);
            }
        }
        wakeAt(world, due);
    }

    private static void stripe(World world, int cell, int due) {
        if (world.contentAt(cell) != Content.WALL && !world.hasItem(BLAST, cell)) {
            world.put(BLAST, cell, due);
        }
    }

    @Override
    public void ticked(World world) {
        if (world.state(ALARM) == (int) world.ticks()) {
            world.setState(ALARM, 0);
            expire(world, FLAME);
            expire(world, BLAST);
        }
        while (world.state(MEALS) < world.foodEaten()) {
            world.setState(MEALS, world.state(MEALS) + 1);
            int cell = Placement.forSolid(world);
            if (cell != World.NONE) {
                world.put(MINE, cell, 0);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is one of the constants.
    private static void expire(World world, ItemKind kind) {
        int now = (int) world.ticks();
        for (int item = world.itemCount(kind) - 1; item >= 0; item--) {
            int cell = world.item(kind, item);
            int due = world.itemValue(kind, cell);
            if (due > now) {
                wakeAt(world, due);
                continue;
            }
            world.remove(kind, cell);
            if (kind == BLAST) {
                world.remove(MINE, cell);
                world.put(FLAME, cell, now + BURNS_FOR);
                wakeAt(world, now + BURNS_FOR);
            }
        }
    }

    private static void wakeAt(World world, int tick) {
        int alarm = world.state(ALARM);
        world.setState(ALARM, alarm == 0 ? tick : Math.min(alarm, tick));
    }
}
