package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;

/** Holds each food until a crate is on a mark. A crate's value is the cell of its mark, and the other way round. */
record BoxesVariant() implements Variant {
    private static final ItemKind CRATE = new ItemKind(
            "crate", Role.FETCH, Shape.CRATE, Tone.PRIZE, 'B', "Push it onto a mark; if it gets stuck, another comes");
    private static final ItemKind MARK =
            new ItemKind("mark", Role.PASSABLE, Shape.TARGET, Tone.PRIZE, '+', "Turns a crate into food");

    /** The most pushes in one direction that a new crate needs. */
    private static final int LONGEST_LEG = 3;

    @Override
    public String id() {
        return "boxes/1";
    }

    @Override
    public String help() {
        return "Push a crate onto its mark to get food";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(CRATE, MARK);
    }

    /** Pairs the crates and marks of a text board, in reading order. */
    @Override
    public void setUp(World world) {
        for (int pair = Math.min(world.itemCount(CRATE), world.itemCount(MARK)) - 1; pair >= 0; pair--) {
            int mark = world.item(MARK, pair);
            world.putFood(mark);
            world.holdFood(mark);
            link(world, world.item(CRATE, pair), mark);
        }
    }

    @Override
    public void entered(World world, int snake, int cell) {
        if (!world.hasItem(CRATE, cell)) {
            return;
        }
        int mark = world.itemValue(CRATE, cell);
        int to = world.rules().board().next(cell, world.snake(snake).heading());
        if (world.hasItem(MARK, to) && world.contentAt(to) == Content.EMPTY) {
            // Any mark will do: its own crate gets the mark that is left over.
            if (world.hasItem(MARK, mark) && world.hasItem(CRATE, world.itemValue(MARK, to))) {
                link(world, world.itemValue(MARK, to), mark);
            }
            takeOff(world, cell, to, to);
        } else if (world.isEmpty(to) && world.hasItem(MARK, mark) && !isStuck(world, to, mark)) {
            world.move(CRATE, cell, to);
            world.put(MARK, mark, to);
        } else {
            takeOff(world, cell, mark, cell);
        }
    }

    /** A wall beside a crate keeps it from being pushed along that axis. */
    private static boolean isStuck(WorldView world, int crate, int mark) {
        Board board = world.rules().board();
        boolean heldAcross = isWall(world, crate, Direction.LEFT) || isWall(world, crate, Direction.RIGHT);
        boolean heldAlong = isWall(world, crate, Direction.UP) || isWall(world, crate, Direction.DOWN);
        return (heldAcross && (heldAlong || board.x(crate) != board.x(mark)))
                || (heldAlong && board.y(crate) != board.y(mark));
    }

    private static boolean isWall(WorldView world, int cell, Direction side) {
        return world.contentAt(world.rules().board().next(cell, side)) == Content.WALL;
    }

    /** The mark lies two short legs of pushes from the crate. Where there is no room for that, the food stays. */
    @Override
    public void foodPlaced(World world, int cell) {
        int crate = cell;
        for (int tries = 0; tries < Placement.TRIES && crate != World.NONE; tries++) {
            Direction way = Placement.anyWay(world);
            int corner = afterPushes(world, crate, way, 1 + world.random(LONGEST_LEG));
            int mark = afterPushes(
                    world, corner, world.random(2) == 0 ? way.left() : way.right(), world.random(LONGEST_LEG + 1));
            if (mark != World.NONE && mark != crate && !Placement.isInFace(world, crate)) {
                world.holdFood(cell);
                link(world, crate, mark);
                return;
            }
            crate = world.freeCell();
        }
    }

    /** Where a crate gets to over empty cells that are clear of walls, or {@link World#NONE}. */
    private static int afterPushes(World world, int from, Direction way, int pushes) {
        int cell = from;
        for (int push = 0; push < pushes && cell != World.NONE; push++) {
            int next = world.rules().board().next(cell, way);
            cell = Placement.isClearOfWalls(world, cell) && world.isEmpty(next) ? next : World.NONE;
        }
        return cell != World.NONE && Placement.isClearOfWalls(world, cell) ? cell : World.NONE;
    }

    @Override
    public void buried(World world, int cell) {
        if (world.hasItem(CRATE, cell)) {
            takeOff(world, cell, world.itemValue(CRATE, cell), cell);
        } else if (world.hasItem(MARK, cell)) {
            takeOff(world, world.itemValue(MARK, cell), cell, cell);
        }
    }

    private static void link(World world, int crate, int mark) {
        world.put(CRATE, crate, mark);
        world.put(MARK, mark, crate);
    }

    /** Food that is released under a head or a wall is placed anew, and so gets a new crate. */
    private static void takeOff(World world, int crate, int mark, int food) {
        boolean hadCrate = world.remove(CRATE, crate);
        if (world.remove(MARK, mark) && hadCrate) {
            world.releaseFood(food);
        }
    }
}
