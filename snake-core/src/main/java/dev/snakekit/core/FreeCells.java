package dev.snakekit.core;

import java.util.Arrays;

/**
 * Draws from the empty playable cells of a game, without ever going over the whole board for one. Blind tries serve
 * until the board is crowded. From then on an index finds the k-th free cell in reading order. The index only mirrors
 * the grid, so a draw depends on the position and the generator alone, never on how the position came about.
 */
final class FreeCells {
    static final int NONE = -1;

    /** Words of bits to a block: the largest board has about 250 blocks. */
    private static final int BLOCK = 64;

    private final PlayableCells playable;
    private final byte[] grid;
    private final SplitMix64 random;

    /** A bit for each free cell, by grid index. */
    private final long[] bits;

    /** The number of free cells in each block. */
    private final int[] counts;

    private int total;
    private boolean indexed;

    FreeCells(PlayableCells playable, byte[] grid, SplitMix64 random) {
        this.playable = playable;
        this.grid = grid;
        this.random = random;
        this.bits = new long[grid.length / Long.SIZE + 1];
        this.counts = new int[bits.length / BLOCK + 1];
    }

    /**
     * A free cell, each equally likely, or {@link #NONE}.
     *
     * @param occupied the number of segments, foods and bonuses on the board
     */
    int draw(int occupied) {
        if (16 * occupied > 15 * playable.count()) {
            return drawFromIndex();
        }
        int cell;
        do {
            cell = playable.draw(random);
        } while (grid[cell] != Grid.EMPTY);
        return cell;
    }

    /** Whether every change to the grid must now be reported, by {@link #update} or {@link #forget}. */
    boolean isIndexed() {
        return indexed;
    }

    /** Notes that one cell may have changed. */
    void update(int cell) {
        if (indexed && isFree(cell) != ((bits[cell >> 6] >> cell & 1) != 0)) {
            flip(cell);
        }
    }

    /** Notes that any cell may have changed. */
    void forget() {
        indexed = false;
    }

    private boolean isFree(int cell) {
        return grid[cell] == Grid.EMPTY && playable.contains(cell);
    }

    private void flip(int cell) {
        bits[cell >> 6] ^= 1L << cell;
        int change = isFree(cell) ? 1 : -1;
        total += change;
        counts[(cell >> 6) / BLOCK] += change;
    }

    private int drawFromIndex() {
        if (!indexed) {
            buildIndex();
        }
        return total == 0 ? NONE : select(random.nextInt(total));
    }

    private void buildIndex() {
        Arrays.fill(bits, 0);
        Arrays.fill(counts, 0);
        total = 0;
        indexed = true;
        for (int cell = 0; cell < grid.length; cell++) {
            if (isFree(cell)) {
                flip(cell);
            }
        }
    }

    private int select(int rank) {
        int block = 0;
        while (rank >= counts[block]) {
            rank -= counts[block++];
        }
        int word = block * BLOCK;
        while (rank >= Long.bitCount(bits[word])) {
            rank -= Long.bitCount(bits[word++]);
        }
        long rest = bits[word];
        for (; rank > 0; rank--) {
            rest &= rest - 1;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }
}
