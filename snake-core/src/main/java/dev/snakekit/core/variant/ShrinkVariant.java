package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;
import java.util.Map;

/**
 * Walls the board in, ring by ring. Two walls creep clockwise from opposite corners, so that neither side is favoured,
 * and stripes run ahead of each.
 */
record ShrinkVariant(int every) implements Variant {
    static final Parameter EVERY = new Parameter("every", 5, 1, 1000);

    private static final ItemKind WARNING =
            new ItemKind("closing floor", Role.PASSABLE, Shape.STRIPES, Tone.DANGER, '/', "About to become wall");
    private static final ItemKind WALL =
            new ItemKind("arena wall", Role.SOLID, Shape.BLOCK, Tone.DANGER, 'X', "Closes in until no floor is left");

    /** How many cells the stripes are ahead. */
    private static final int LEAD = 8;

    // The stripes and the wall each have two slots: a ring, counted from the outside, and a step along half of it.
    private static final int STRIPES_AT = 0;
    private static final int WALL_AT = 2;

    @Override
    public String id() {
        return "shrink/1";
    }

    @Override
    public String help() {
        return "The arena closes in, so a duel always ends";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(WARNING, WALL);
    }

    @Override
    public Map<String, String> parameters() {
        return Map.of(EVERY.name(), Integer.toString(every));
    }

    @Override
    public Variant create(Map<String, String> parameters) {
        return new ShrinkVariant(EVERY.read(this, parameters));
    }

    @Override
    public void ticked(World world) {
        if (world.ticks() % every == 0) {
            advance(world, STRIPES_AT);
            if (world.ticks() > (long) LEAD * every) {
                advance(world, WALL_AT);
            }
        }
    }

    private static void advance(World world, int slots) {
        Board board = world.rules().board();
        int ring = world.state(slots);
        int step = world.state(slots + 1);
        int across = board.width() - 1 - 2 * ring;
        int down = board.height() - 1 - 2 * ring;
        if (across < 0 || down < 0) {
            return;
        }
        int x = ring + Math.min(step, across);
        int y = ring + Math.max(step - across, 0);
        close(world, x, y, slots == WALL_AT);
        close(world, board.width() - 1 - x, board.height() - 1 - y, slots == WALL_AT);
        boolean ringDone = step + 1 >= across + down;
        world.setState(slots, ringDone ? ring + 1 : ring);
        world.setState(slots + 1, ringDone ? 0 : step + 1);
    }

    private static void close(World world, int x, int y, boolean forGood) {
        Board board = world.rules().board();
        int cell = board.index(x, y);
        if (forGood && world.remove(WARNING, cell)) {
            world.put(WALL, cell, 0);
        } else if (!forGood
                && !board.isWall(x, y)
                && world.contentAt(cell) != Content.PORTAL
                && !world.hasItem(WALL, cell)) {
            world.put(WARNING, cell, 0);
        }
    }
}
