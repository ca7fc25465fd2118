package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import dev.snakekit.core.Snake;

/** Finds cells where an item can appear without being unfair. It allocates nothing, and takes constant time. */
public final class Placement {
    /** How many random cells are tried before giving up. */
    static final int TRIES = 24;

    /** How far straight ahead of a head nothing appears. */
    private static final int RUN_UP = 5;

    private static final Direction[] WAYS = Direction.values();

    private Placement() {}

    /** Whether a living snake could be on the cell in two moves, or in five by going straight on. */
    public static boolean isInFace(WorldView world, int cell) {
        for (int number = 0; number < world.snakes(); number++) {
            Snake snake = world.snake(number);
            int head = snake.segment(0);
            Direction way = snake.heading();
            if (snake.isAlive()
                    && (isAlong(world, head, way, RUN_UP, cell)
                            || isAlong(world, head, way.left(), 2, cell)
                            || isAlong(world, head, way.right(), 2, cell))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the cell is that many steps along a way at most, or beside the first. */
    private static boolean isAlong(WorldView world, int from, Direction way, int steps, int cell) {
        Board board = world.rules().board();
        int at = from;
        for (int step = 0; step < steps; step++) {
            at = board.next(at, way);
            if (world.contentAt(at) == Content.WALL) {
                return false;
            }
            if (at == cell
                    || (step == 0 && (board.next(at, way.left()) == cell || board.next(at, way.right()) == cell))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a solid item on that floor cell would be in nobody's face, block no portal, seal no floor off and make no
     * dead end. It may stand free or against a straight wall.
     */
    public static boolean mayBlock(WorldView world, int cell) {
        Board board = world.rules().board();
        int x = board.x(cell);
        int y = board.y(cell);
        int walls = 0;
        int sumX = 0;
        int sumY = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (isObstacle(world, x + dx, y + dy)) {
                    walls++;
                    sumX += dx;
                    sumY += dy;
                }
            }
        }
        // The offsets of three neighbours add up to 3 on one axis only if they are one whole side.
        boolean straightWall = walls == 3 && Math.max(Math.abs(sumX), Math.abs(sumY)) == 3;
        int alongX = 2 * Integer.signum(sumY);
        int alongY = 2 * Integer.signum(sumX);
        boolean leavesRoom = walls == 0
                || (straightWall
                        && !isObstacle(world, x + alongX, y + alongY)
                        && !isObstacle(world, x - alongX, y - alongY));
        return leavesRoom && !board.isPortalExit(cell) && !touchesPortal(world, x, y) && !isInFace(world, cell);
    }

    private static boolean isObstacle(WorldView world, int x, int y) {
        Content content = world.contentAt(x, y);
        return content == Content.WALL || content == Content.PORTAL;
    }

    private static boolean touchesPortal(WorldView world, int x, int y) {
        return world.contentAt(x - 1, y) == Content.PORTAL
                || world.contentAt(x + 1, y) == Content.PORTAL
                || world.contentAt(x, y - 1) == Content.PORTAL
                || world.contentAt(x, y + 1) == Content.PORTAL;
    }

    /** A random empty cell that a solid item {@linkplain #mayBlock may block}, or {@link World#NONE} if few are. */
    public static int forSolid(World world) {
        Board board = world.rules().board();
        for (int tries = 0; tries < TRIES; tries++) {
            int cell = emptyAt(world, world.random(board.width()), world.random(board.height()));
            if (cell != World.NONE && mayBlock(world, cell)) {
                return cell;
            }
        }
        return World.NONE;
    }

    /** The cell at (x, y) if it is on the board, playable and empty; otherwise {@link World#NONE}. */
    static int emptyAt(World world, int x, int y) {
        Rules rules = world.rules();
        int cell = rules.isPlayable(x, y) ? rules.board().index(x, y) : World.NONE;
        return world.isEmpty(cell) ? cell : World.NONE;
    }

    static Direction anyWay(World world) {
        return WAYS[world.random(WAYS.length)];
    }

    /** Whether no wall is next to the cell, so that a head may arrive there with any heading. */
    static boolean isClearOfWalls(WorldView world, int cell) {
        for (Direction way : WAYS) {
            if (world.contentAt(world.rules().board().next(cell, way)) == Content.WALL) {
                return false;
            }
        }
        return true;
    }

    /** A free cell, {@linkplain #isClearOfWalls clear of walls} if one is soon found, or {@link World#NONE}. */
    static int forArrival(World world) {
        int cell = world.freeCell();
        for (int tries = 0; tries < TRIES && cell != World.NONE && !isClearOfWalls(world, cell); tries++) {
            cell = world.freeCell();
        }
        return cell;
    }
}
