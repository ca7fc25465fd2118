package dev.snakekit.core.bot.autopilot;

import dev.snakekit.core.Board;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.search.IntList;
import java.util.Arrays;
import java.util.Optional;

/**
 * Small one-way rings that between them cover every playable cell. Each begins as a 2x2 block, and bulges to take in
 * pairs of cells that an odd side or an obstacle leaves over. A single cell left over becomes the <em>twin</em> of a
 * ring's corner: a snake can pass through either. Cells are numbered in reading order.
 */
final class RingCover {
    static final int NONE = -1;
    static final int SIDES = 4;

    final Board board;

    /** The cell after each on its ring, or {@link #NONE}. */
    final int[] next;

    /** The twin of each ring cell, or {@link #NONE}. */
    final int[] twins;

    private final int[] neighbours;
    private final boolean[] uncovered;
    private int twinCount;

    private RingCover(Rules rules) {
        this.board = rules.board();
        int width = board.width();
        int height = board.height();
        this.next = none(width * height);
        this.twins = none(next.length);
        this.neighbours = new int[SIDES * next.length];
        this.uncovered = new boolean[next.length];
        // Across a side of two cells, wrapping leads to a cell that is adjacent anyway.
        boolean wrapsDown = board.wraps() && height > 2;
        boolean wrapsAcross = board.wraps() && width > 2;
        for (int y = 0, cell = 0; y < height; y++) {
            for (int x = 0; x < width; x++, cell++) {
                uncovered[cell] = rules.isPlayable(x, y);
                neighbours[SIDES * cell] = y > 0 ? cell - width : wrapsDown ? next.length - width + x : NONE;
                neighbours[SIDES * cell + 1] = x + 1 < width ? cell + 1 : wrapsAcross ? cell - x : NONE;
                neighbours[SIDES * cell + 2] = y + 1 < height ? cell + width : wrapsDown ? x : NONE;
                neighbours[SIDES * cell + 3] = x > 0 ? cell - 1 : wrapsAcross ? cell + width - 1 : NONE;
            }
        }
    }

    /** An array full of {@link #NONE}. */
    static int[] none(int size) {
        int[] array = new int[size];
        Arrays.fill(array, NONE);
        return array;
    }

    /**
     * Takes the alignment of the blocks with the fewest twins, as a snake can fill only one cell of each pair. Empty if
     * none covers the board, which takes obstacles or portals.
     */
    static Optional<RingCover> cover(Rules rules, boolean clockwise) {
        Optional<RingCover> best = Optional.empty();
        int fewest = Integer.MAX_VALUE;
        for (int alignment = 0; alignment < 4 && fewest > rules.playableCount() % 2; alignment++) {
            RingCover rings = new RingCover(rules);
            rings.layBlocks(alignment % 2, alignment / 2, clockwise);
            rings.bulge();
            if (rings.pairLeftovers() && rings.twinCount < fewest) {
                best = Optional.of(rings);
                fewest = rings.twinCount;
            }
        }
        return best;
    }

    /** The adjacent cell on a side, counted clockwise from the top, or {@link #NONE}. */
    int beside(int cell, int side) {
        return neighbours[SIDES * cell + side];
    }

    boolean hasTwin(int cell) {
        return twins[cell] != NONE;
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
            for (int side = 0; side < SIDES; side++) {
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
        for (int in = 0; in < SIDES; in++) {
            int before = beside(leftover, in);
            int corner = before == NONE ? NONE : next[before];
            for (int out = 0; out < SIDES; out++) {
                if (corner != NONE
                        && next[corner] == beside(leftover, out)
                        && !hasTwin(before)
                        && !hasTwin(corner)
                        && !hasTwin(next[corner])) {
                    twins[corner] = leftover;
                    twinCount++;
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
