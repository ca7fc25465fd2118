package dev.snakekit.core;

/**
 * The occupancy grid: one byte a cell, row by row, inside a border. The border lets a move look ahead, and an
 * observation copy whole rows, without minding the edges; for the same reason the bytes are the public codes. A cell is
 * an index into it, and a <i>step</i> is the change of index from a cell to its neighbour.
 */
final class Grid {
    /** How thick the border is. One strip lies both right of a row and left of the next. */
    static final int BORDER = 7;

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
}
