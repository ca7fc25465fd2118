package dev.snakekit.core.engine;

/** The game's generator: Steele, Lea and Flood's SplitMix64. Stored games depend on every bit that it gives. */
public final class SplitMix64 {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public void seed(long seed) {
        state = seed;
    }

    public void copyFrom(SplitMix64 other) {
        state = other.state;
    }

    /** Scales the top 63 bits of one output down to {@code [0, bound)}. */
    public int nextInt(int bound) {
        state += GAMMA;
        long bits = mix(state) >>> 1;
        // The product has up to 94 bits, so it is worked out in two halves.
        return (int) (((bits >>> 32) * bound + (((bits & 0xffffffffL) * bound) >>> 32)) >>> 31);
    }

    /** Scrambles a number, so that near ones give unrelated results. */
    static long mix(long number) {
        long mixed = (number ^ (number >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
