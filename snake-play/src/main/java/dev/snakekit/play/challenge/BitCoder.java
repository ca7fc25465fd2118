package dev.snakekit.play.challenge;

/** Writes or reads bits. Both take the same calls, so that each part of a code is described once. */
interface BitCoder {
    /** The chance of what is certain. */
    int CERTAIN = 1 << 16;

    /**
     * A writer writes the bit and returns it; a reader ignores it and returns the one that it reads. The likelier a bit
     * was, the less room it takes.
     *
     * @param chance that it is true, from 1 to {@link #CERTAIN} - 1
     */
    boolean code(boolean bit, int chance);

    /** As {@link #code(boolean, int)}, for the low bits of a number about which nothing is known. */
    default long number(long number, int bits) {
        long coded = 0;
        for (int bit = bits - 1; bit >= 0; bit--) {
            coded = coded << 1 | (code((number >> bit & 1) != 0, CERTAIN / 2) ? 1 : 0);
        }
        return coded;
    }
}
