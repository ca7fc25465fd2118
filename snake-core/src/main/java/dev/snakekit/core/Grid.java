package dev.snakekit.core;

import java.util.Arrays;

/**
 * The occupancy grid: one byte a cell, row by row, inside a border one cell wide. The border lets a move look ahead
 * without checking bounds, and the bytes are the public codes so that an observation can copy whole rows.
 */
final class Grid {
    static final byte EMPTY = 0;
    static final byte WALL = 1;
    static final byte FOOD = 2;
    static final byte BONUS = 3;
    static final byte PORTAL = 4;
    /** The border of a wrapping board. */
    static final byte SEAM = 5;

    static final byte BODY = 8;
    static final byte HEAD = 16;

    private Grid() {}

    static boolean isSnake(byte code) {
        return code >= BODY;
    }

    static int player(byte snakeCode) {
        return snakeCode & (BODY - 1);
    }

    static byte codeAt(Board board, byte[] grid, int x, int y) {
        if (board.wraps()) {
            return grid[board.index(Math.floorMod(x, board.width()), Math.floorMod(y, board.height()))];
        }
        return board.contains(x, y) ? grid[board.index(x, y)] : WALL;
    }

    /** Writes the square of {@code side} cells whose top left is (left, top). */
    static void copyWindow(Board board, byte[] grid, int left, int top, int side, byte[] out) {
        if (board.wraps()) {
            copyWrapped(board, grid, left, top, side, out);
            return;
        }
        int fromX = Math.max(left, 0);
        int columns = Math.min(left + side, board.width()) - fromX;
        int fromY = Math.max(top, 0);
        int toY = Math.min(top + side, board.height());
        if (columns < side || toY - fromY < side) {
            Arrays.fill(out, 0, side * side, WALL);
        }
        for (int y = fromY; y < toY; y++) {
            System.arraycopy(grid, board.index(fromX, y), out, (y - top) * side + fromX - left, columns);
        }
    }

    private static void copyWrapped(Board board, byte[] grid, int left, int top, int side, byte[] out) {
        int firstX = Math.floorMod(left, board.width());
        int y = Math.floorMod(top, board.height());
        for (int row = 0; row < side; row++) {
            for (int done = 0, x = firstX; done < side; x = 0) {
                int run = Math.min(side - done, board.width() - x);
                System.arraycopy(grid, board.index(x, y), out, row * side + done, run);
                done += run;
            }
            y = y + 1 == board.height() ? 0 : y + 1;
        }
    }
}
