package dev.snakekit.core.engine;

import java.util.Arrays;

/**
 * Draws from the empty playable cells of a grid, each with the same chance. While the board is not crowded it tries
 * random cells until one is free. From then on it keeps an index that finds the k-th free cell in reading order. Either
 * way a draw depends on the position and the generator alone, never on how the position came about.
 */
final class FreeCells {
    /** Words of bits to a block: the largest board has about 250 blocks. */
    private static final int BLOCK = 64;

    private final PlayableCells playable;
    private final byte[] grid;

    /** A bit for each free cell, by grid index. */
    private final long[] bits;

    /** The number of free cells in each block. */
    private final int[] counts;

    private int total;
    private boolean indexed;

    FreeCells(PlayableCells playable, byte[] grid) {
        this.playable = playable;
        this.grid = grid;
        this.bits = new long[grid.length / Long.SIZE + 1];
        this.counts = new int[bits.length / BLOCK + 1];
    }

    /**
     * A free cell, each equally likely, or {@link Grid#NONE}.
     *
     * @param occupied how many cells hold something
     */
    int draw(SplitMix64 random, int occupied) {
        if (16 * occupied > 15 * playable.count()) {
            return drawFromIndex(random);
        }
        int cell;
        do {
            cell = playable.draw(random);
        } while (grid[cell] != Grid.EMPTY);
        return cell;
    }

    boolean isIndexed() {
        return indexed;
    }

    /** Notes that one cell may have changed. */
    void update(int cell) {
        if (indexed) {
            reindex(cell);
        }
    }

    /** Notes that any cell may have changed. */
    void dropIndex() {
        indexed = false;
    }

    private void reindex(int cell) {
        boolean free = grid[cell] == Grid.EMPTY && playable.contains(cell);
        if (free != ((bits[cell >> 6] >> cell & 1) != 0)) {
            bits[cell >> 6] ^= 1L << cell;
            total += free ? 1 : -1;
            counts[(cell >> 6) / BLOCK] += free ? 1 : -1;
        }
    }

    private int drawFromIndex(SplitMix64 random) {
        if (!indexed) {
            buildIndex();
        }
        return total == 0 ? Grid.NONE : select(random.nextInt(total));
    }

    private void buildIndex() {
        Arrays.fill(bits, 0);
        Arrays.fill(counts, 0);
        total = 0;
        indexed = true;
        for (int cell = 0; cell < grid.length; cell++) {
            reindex(cell);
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
