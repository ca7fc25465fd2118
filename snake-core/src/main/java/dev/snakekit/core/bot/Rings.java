package dev.snakekit.core.bot;

import dev.snakekit.core.Board;
import dev.snakekit.core.Direction;
import dev.snakekit.core.Rules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Small one-way rings that between them cover every playable cell. Each begins as a 2x2 block, and bulges to take in
 * pairs of cells that an odd side or an obstacle leaves over. A single cell left over becomes the <em>twin</em> of a
 * ring's corner: a snake can pass through either. Cells are numbered in reading order.
 */
final class Rings {
    static final int NONE = -1;

    final Board board;

    /** The cell after each on its ring, or {@link #NONE}. */
    final int[] next;

    /** The twin of each ring cell that has one. */
    final Map<Integer, Integer> twins = new HashMap<>();

    private final boolean[] uncovered;

    private Rings(Rules rules) {
        this.board = rules.board();
        this.next = new int[board.width() * board.height()];
        this.uncovered = new boolean[next.length];
        Arrays.fill(next, NONE);
        for (int cell = 0; cell < next.length; cell++) {
            uncovered[cell] = rules.isPlayable(cell % board.width(), cell / board.width());
        }
    }

    /** Tries each alignment of the blocks; empty if none covers the board, which takes obstacles or portals. */
    static Optional<Rings> cover(Rules rules, boolean clockwise) {
        for (int alignment = 0; alignment < 4; alignment++) {
            Rings rings = new Rings(rules);
            rings.layBlocks(alignment % 2, alignment / 2, clockwise);
            rings.bulge();
            if (rings.pairLeftovers()) {
                return Optional.of(rings);
            }
        }
        return Optional.empty();
    }

    /** The adjacent cell, across an edge that wraps unless it is adjacent anyway, or {@link #NONE}. */
    int beside(int cell, Direction side) {
        int x = cell % board.width() + side.dx();
        int y = cell / board.width() + side.dy();
        if (board.contains(x, y)) {
            return y * board.width() + x;
        }
        return board.wraps() && (side.dx() == 0 ? board.height() : board.width()) > 2
                ? Math.floorMod(y, board.height()) * board.width() + Math.floorMod(x, board.width())
                : NONE;
    }

    private void layBlocks(int left, int top, boolean clockwise) {
        int width = board.width();
        for (int y = top; y + 1 < board.height(); y += 2) {
            for (int x = left; x + 1 < width; x += 2) {
                int corner = y * width + x;
                int second = corner + (clockwise ? 1 : width);
                int third = corner + width + 1;
                int fourth = corner + (clockwise ? width : 1);
                if (uncovered[corner] && uncovered[second] && uncovered[third] && uncovered[fourth]) {
                    insert(corner, second, third, fourth);
                    link(fourth, corner);
                }
            }
        }
    }

    /** The blocks' own sides go first, so that pairs line up with them; bulges may then bulge in turn. */
    private void bulge() {
        IntList queue = new IntList();
        for (int cell = 0; cell < next.length; cell++) {
            if (next[cell] != NONE) {
                queue.add(cell);
            }
        }
        for (int i = 0; i < queue.size(); i++) {
            int from = queue.get(i);
            for (Direction side : Floor.DIRECTIONS) {
                int first = beside(from, side);
                int second = beside(next[from], side);
                if (isUncovered(first) && isUncovered(second)) {
                    insert(from, first, second, next[from]);
                    queue.add(from);
                    queue.add(first);
                    queue.add(second);
                    break;
                }
            }
        }
    }

    private boolean pairLeftovers() {
        for (int cell = 0; cell < next.length; cell++) {
            if (uncovered[cell] && !pair(cell)) {
                return false;
            }
        }
        return true;
    }

    private boolean pair(int leftover) {
        for (Direction in : Floor.DIRECTIONS) {
            int before = beside(leftover, in);
            int corner = before == NONE ? NONE : next[before];
            for (Direction out : Floor.DIRECTIONS) {
                if (corner != NONE
                        && next[corner] == beside(leftover, out)
                        && !twins.containsKey(before)
                        && !twins.containsKey(corner)
                        && !twins.containsKey(next[corner])) {
                    twins.put(corner, leftover);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isUncovered(int cell) {
        return cell != NONE && uncovered[cell];
    }

    private void insert(int from, int first, int second, int to) {
        link(from, first);
        link(first, second);
        link(second, to);
    }

    private void link(int from, int to) {
        next[from] = to;
        uncovered[from] = false;
    }
}
