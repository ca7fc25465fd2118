package dev.snakekit.core;

/** The game's generator: Steele, Lea and Flood's SplitMix64. Stored games depend on every bit that it gives. */
final class SplitMix64 {
    long state;

    long nextLong() {
        state += 0x9e3779b97f4a7c15L;
        long mixed = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    /** Scales the top 63 bits of one output down to {@code [0, bound)}. */
    int nextInt(int bound) {
        return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
    }
}
