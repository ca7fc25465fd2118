package dev.snakekit.battlesnake;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.variant.World;

/** Deals the starts and the first food. */
final class Opening {
    /** The side of the smallest square board that has the official starts. */
    static final int MIN_SIDE = 7;

    private static final int LENGTH = 3;

    // The starts are numbered row by row on a grid of three by three, so corners are even and the centre is 4.
    private static final int CORNERS = 1 | 1 << 2 | 1 << 6 | 1 << 8;
    private static final int SIDES = 1 << 1 | 1 << 3 | 1 << 5 | 1 << 7;

    private Opening() {}

    /** On a board without the official starts, the snakes stay where the rules put them. */
    static void deal(World world) {
        Board board = world.rules().board();
        int side = board.width();
        if (side == board.height() && side >= MIN_SIDE) {
            placeSnakes(world, board);
            for (int player = 0; player < world.players() && (world.players() <= 4 || side >= 11); player++) {
                placeFood(world, board, world.snake(player).segment(0));
            }
            world.putFood(cell(board, 1, 1));
        } else {
            FoodSpawner.spawn(world, world.players());
        }
        for (int player = 0; player < world.players(); player++) {
            if (world.snake(player).isAlive()) {
                world.grow(player, LENGTH - 1);
            }
        }
    }

    private static void placeSnakes(World world, Board board) {
        world.clear();
        int first = world.random(2) == 0 ? CORNERS : SIDES;
        int free = CORNERS | SIDES;
        for (int player = 0; player < world.players(); player++) {
            int start = drawBit(world, (free & first) != 0 ? free & first : free);
            free -= 1 << start;
            world.place(player, cell(board, start % 3, start / 3), Direction.UP);
        }
    }

    /** On a board with an even side, the middle is left of and below the true one. */
    private static int cell(Board board, int column, int row) {
        int last = board.width() - 1;
        return board.index(coordinate(last, column), last - coordinate(last, row));
    }

    private static int coordinate(int last, int third) {
        return third == 0 ? 1 : third == 1 ? last / 2 : last - 1;
    }

    /** On a diagonal neighbour of the head that is on the board's rim, but not in its corner. */
    private static void placeFood(World world, Board board, int head) {
        int choices = 0;
        for (int diagonal = 0; diagonal < 4; diagonal++) {
            int cell = neighbour(board, head, diagonal);
            if (world.isEmpty(cell) && isOnRim(board, board.x(cell)) != isOnRim(board, board.y(cell))) {
                choices |= 1 << diagonal;
            }
        }
        if (choices != 0) {
            world.putFood(neighbour(board, head, drawBit(world, choices)));
        }
    }

    private static int neighbour(Board board, int cell, int diagonal) {
        return board.index(board.x(cell) + 2 * (diagonal % 2) - 1, board.y(cell) + 2 * (diagonal / 2) - 1);
    }

    private static boolean isOnRim(Board board, int coordinate) {
        return coordinate == 0 || coordinate == board.width() - 1;
    }

    /** The position of one of the set bits, each as likely as another. */
    private static int drawBit(World world, int bits) {
        int rest = bits;
        for (int skipped = world.random(Integer.bitCount(bits)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }
}
