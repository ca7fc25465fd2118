package dev.snakekit.core.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Copies the square around a cell, or the whole board, out of a {@link Grid}. */
public final class Observation {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private Observation() {}

    /** Writes {@code 2 * radius + 1} rows of as many codes. */
    public static void copy(Grid from, int centre, int radius, byte[] out, int offset) {
        Terrain board = from.terrain;
        byte[] grid = from.codes;
        int side = 2 * radius + 1;
        if (board.wraps || radius > Terrain.BORDER) {
            copyFar(board, grid, board.x(centre) - radius, board.y(centre) - radius, side, out, offset);
        } else {
            copyRows(grid, centre - radius * (board.stride + 1), board.stride, side, out, offset);
        }
    }

    /** Writes the whole board, row by row. */
    public static void copyBoard(Grid from, byte[] out, int offset) {
        Terrain board = from.terrain;
        for (int y = 0; y < board.height; y++) {
            copyRun(from.codes, board.index(0, y), out, offset + y * board.width, board.width);
        }
    }

    /** For a square that the grid holds as it is. */
    private static void copyRows(byte[] grid, int corner, int stride, int side, byte[] out, int offset) {
        boolean twoWords = side > Long.BYTES && side <= 2 * Long.BYTES;
        int from = corner;
        for (int row = 0; row < side - 1; row++, from += stride) {
            int to = offset + row * side;
            if (twoWords) {
                // What this writes beyond the row is overwritten by the next.
                LONGS.set(out, to, (long) LONGS.get(grid, from));
                LONGS.set(out, to + Long.BYTES, (long) LONGS.get(grid, from + Long.BYTES));
            } else {
                System.arraycopy(grid, from, out, to, side);
            }
        }
        copyRun(grid, from, out, offset + (side - 1) * side, side);
    }

    private static void copyFar(Terrain board, byte[] grid, int left, int top, int side, byte[] out, int offset) {
        if (board.contains(left, top) && board.contains(left + side - 1, top + side - 1)) {
            copyRows(grid, board.index(left, top), board.stride, side, out, offset);
        } else if (board.wraps) {
            copyWrapped(board, grid, left, top, side, out, offset);
        } else {
            copyClipped(board, grid, left, top, side, out, offset);
        }
    }

    private static void copyClipped(Terrain board, byte[] grid, int left, int top, int side, byte[] out, int offset) {
        Arrays.fill(out, offset, offset + side * side, Grid.WALL);
        int firstX = Math.max(left, 0);
        int columns = Math.min(left + side, board.width) - firstX;
        for (int y = Math.max(top, 0); y < Math.min(top + side, board.height); y++) {
            copyRun(grid, board.index(firstX, y), out, offset + (y - top) * side + firstX - left, columns);
        }
    }

    private static void copyWrapped(Terrain board, byte[] grid, int left, int top, int side, byte[] out, int offset) {
        int firstX = Math.floorMod(left, board.width);
        int y = Math.floorMod(top, board.height);
        for (int row = 0; row < side; row++) {
            for (int done = 0, x = firstX; done < side; x = 0) {
                int run = Math.min(side - done, board.width - x);
                copyRun(grid, board.index(x, y), out, offset + row * side + done, run);
                done += run;
            }
            y = y + 1 == board.height ? 0 : y + 1;
        }
    }

    /** A row of 8 to 16 bytes is moved as two words, which may overlap: a call of {@code arraycopy} costs far more. */
    private static void copyRun(byte[] grid, int from, byte[] out, int to, int length) {
        int last = length - Long.BYTES;
        if (last >= 0 && last <= Long.BYTES) {
            LONGS.set(out, to, (long) LONGS.get(grid, from));
            LONGS.set(out, to + last, (long) LONGS.get(grid, from + last));
        } else {
            System.arraycopy(grid, from, out, to, length);
        }
    }
}
