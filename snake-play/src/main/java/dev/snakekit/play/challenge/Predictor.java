package dev.snakekit.play.challenge;

import java.util.HashMap;
import java.util.Map;

/** Codes bits by how often they were true in the same situation before. It uses integers, so every platform agrees. */
final class Predictor {
    /** Even what has never happened must have room. */
    private static final int LEAST_CHANCE = 4;

    private static final class Tally {
        int all;
        int trues;
    }

    private final Map<Integer, Tally> tallies = new HashMap<>();
    private final int doubt;

    /** {@code doubt} is how many half observations it takes to outweigh a broader situation. */
    Predictor(int doubt) {
        this.doubt = doubt;
    }

    /** Joins two numbers into one that stands for both. */
    static int hash(int first, int second) {
        int mixed = (first + 1) * 0x2F0B4C47 + second;
        return mixed ^ (mixed >>> 15);
    }

    /**
     * As {@link BitCoder#code}.
     *
     * @param guess the chance when nothing has been seen
     * @param question which bit this is
     * @param situations what is known, the broadest first
     */
    boolean code(BitCoder coder, boolean bit, int guess, int question, int... situations) {
        Tally[] seen = new Tally[situations.length];
        long chance = guess;
        for (int i = 0; i < seen.length; i++) {
            seen[i] = tallies.computeIfAbsent(hash(hash(situations[i], i), question), key -> new Tally());
            chance = (2L * seen[i].trues * BitCoder.CERTAIN + doubt * chance) / (2L * seen[i].all + doubt);
        }
        boolean coded =
                coder.code(bit, (int) Math.max(LEAST_CHANCE, Math.min(BitCoder.CERTAIN - LEAST_CHANCE, chance)));
        for (Tally tally : seen) {
            tally.all++;
            tally.trues += coded ? 1 : 0;
        }
        return coded;
    }
}
