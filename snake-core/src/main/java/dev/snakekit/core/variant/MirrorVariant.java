package dev.snakekit.core.variant;

import dev.snakekit.core.Board;
import dev.snakekit.core.Content;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Outcome;
import dev.snakekit.core.Snake;
import dev.snakekit.core.variant.ItemKind.Role;
import dev.snakekit.core.variant.ItemKind.Shape;
import dev.snakekit.core.variant.ItemKind.Tone;
import java.util.List;

/** Gives each player a double, which starts across the centre of the board and always goes the opposite way. */
record MirrorVariant() implements Variant {
    private static final ItemKind PIVOT =
            new ItemKind("pivot", Role.SOLID, Shape.BLOCK, Tone.MAGIC, 'O', "Where the two heads would collide");

    /** How far ahead of a double no other snake may be when it starts. */
    private static final int CLEAR_LANE = 16;

    /** How many moves a double has before it meets a wall, if its player has as many. */
    private static final int RUN_UP = 3;

    @Override
    public String id() {
        return "mirror/1";
    }

    @Override
    public String help() {
        return "A second snake mirrors your moves";
    }

    @Override
    public List<ItemKind> items() {
        return List.of(PIVOT);
    }

    /** Where the image of a snake does not fit, it is shifted sideways. If it fits nowhere, there is no double. */
    @Override
    public void setUp(World world) {
        Board board = world.rules().board();
        for (int player = 0; player < world.players(); player++) {
            Snake snake = world.snake(player);
            for (int tries = 0; snake.isAlive() && tries < 2 * Math.max(board.width(), board.height()); tries++) {
                int shift = tries % 2 == 0 ? tries / 2 : -(tries + 1) / 2;
                if (fits(world, snake, shift)) {
                    int number = world.addDouble(
                            player,
                            image(world, snake, 0, shift),
                            snake.heading().opposite());
                    for (int segment = 1; segment < snake.length(); segment++) {
                        world.extend(number, image(world, snake, segment, shift));
                    }
                    break;
                }
            }
        }
        if (world.players() == 1 && world.snakes() == 2) {
            blockMidpoint(world);
        }
    }

    /** Both heads would enter a cell halfway between them at once, so food there could never be eaten. */
    private static void blockMidpoint(World world) {
        Board board = world.rules().board();
        int x = board.x(world.snake(0).segment(0)) + board.x(world.snake(1).segment(0));
        int y = board.y(world.snake(0).segment(0)) + board.y(world.snake(1).segment(0));
        if (x % 2 == 0 && y % 2 == 0 && world.isEmpty(board.index(x / 2, y / 2))) {
            world.put(PIVOT, board.index(x / 2, y / 2), 0);
        }
    }

    /** The cell across the centre from a segment, moved that far to the snake's right; or {@link World#NONE}. */
    private static int image(WorldView world, Snake snake, int segment, int shift) {
        Board board = world.rules().board();
        Direction side = snake.heading().right();
        int x = board.width() - 1 - board.x(snake.segment(segment)) + shift * side.dx();
        int y = board.height() - 1 - board.y(snake.segment(segment)) + shift * side.dy();
        return board.contains(x, y) ? board.index(x, y) : World.NONE;
    }

    private static boolean fits(World world, Snake snake, int shift) {
        for (int segment = 0; segment < snake.length(); segment++) {
            if (!world.isEmpty(image(world, snake, segment, shift))) {
                return false;
            }
        }
        int head = image(world, snake, 0, shift);
        int room = roomAhead(world, head, snake.heading().opposite());
        return room >= Math.max(0, Math.min(RUN_UP, roomAhead(world, snake.segment(0), snake.heading())))
                && !Placement.isInFace(world, head);
    }

    /** The moves before a wall, or -1 if another head comes first. */
    private static int roomAhead(WorldView world, int from, Direction way) {
        int cell = from;
        for (int moves = 0; moves < CLEAR_LANE; moves++) {
            cell = world.rules().board().next(cell, way);
            if (world.contentAt(cell) == Content.HEAD && cell != from) {
                return -1;
            }
            if (world.contentAt(cell) == Content.WALL || world.contentAt(cell) == Content.BODY) {
                return moves;
            }
        }
        return CLEAR_LANE;
    }

    @Override
    public Direction steer(WorldView world, int snake, Direction asked) {
        return snake < world.players() ? asked : asked.opposite();
    }

    /** A meal grows both, so that they stay alike. */
    @Override
    public void entered(World world, int snake, int cell) {
        Snake eater = world.snake(snake);
        for (int other = 0; eater.outcome() == Outcome.ATE && other < world.snakes(); other++) {
            if (other != snake && world.snake(other).player() == eater.player()) {
                world.grow(other, world.rules().growth());
            }
        }
    }
}
