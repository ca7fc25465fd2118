package dev.snakekit.battlesnake;

import static dev.snakekit.battlesnake.BattlesnakeVariant.HAZARD;

import dev.snakekit.core.Board;
import dev.snakekit.core.variant.World;

/** Royale's rectangle without hazards. It is read from the board, so a position from a request needs nothing more. */
final class SafeZone {
    private SafeZone() {}

    /** Moves a random side in by one, until no cell is left. */
    static void shrink(World world) {
        Board board = world.rules().board();
        int left = board.width();
        int top = board.height();
        int right = -1;
        int bottom = -1;
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                if (!world.hasItem(HAZARD, board.index(x, y))) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x);
                    bottom = Math.max(bottom, y);
                }
            }
        }
        boolean column = world.random(2) == 0;
        boolean first = world.random(2) == 0;
        if (column) {
            for (int y = top; y <= bottom; y++) {
                world.put(HAZARD, board.index(first ? left : right, y), 1);
            }
        } else {
            for (int x = left; x <= right; x++) {
                world.put(HAZARD, board.index(x, first ? top : bottom), 1);
            }
        }
    }
}
