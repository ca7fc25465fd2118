package dev.snakekit.play.challenge;

import static dev.snakekit.play.challenge.Envelope.BASE;

import java.util.ArrayList;
import java.util.List;

/** Arithmetic coding into the digits of a code: each bit narrows a range, and the digits name a point in it. */
final class RangeCoder {
    /** The digits that are worked on at once. */
    private static final int WINDOW = 6;

    /** One in the first digit of the window. */
    private static final long UNIT = (long) BASE * BASE * BASE * BASE * BASE;

    private RangeCoder() {}

    private static long share(long range, int chance) {
        return range * chance / BitCoder.CERTAIN;
    }

    static final class Writer implements BitCoder {
        private final List<Integer> digits = new ArrayList<>();
        private long low;
        private long range = UNIT * BASE;

        @Override
        public boolean code(boolean bit, int chance) {
            long share = share(range, chance);
            low += bit ? 0 : share;
            range = bit ? share : range - share;
            for (; range < UNIT; range *= BASE) {
                shift();
            }
            return bit;
        }

        private void shift() {
            digits.add((int) (low / UNIT));
            for (int at = digits.size() - 1; digits.get(at) >= BASE; at--) {
                digits.set(at, digits.get(at) - BASE);
                digits.set(at - 1, digits.get(at - 1) + 1);
            }
            low = low % UNIT * BASE;
        }

        /** The range is a unit wide at least, so one more digit, with zeros after it, lies within it. */
        List<Integer> finish() {
            low += UNIT - 1;
            shift();
            return digits;
        }
    }

    static final class Reader implements BitCoder {
        private final List<Integer> digits;
        private int taken;
        private long offset;
        private long range = UNIT * BASE;

        Reader(List<Integer> digits) {
            this.digits = digits;
            while (taken < WINDOW) {
                shift();
            }
        }

        @Override
        public boolean code(boolean ignored, int chance) {
            long share = share(range, chance);
            boolean bit = offset < share;
            offset -= bit ? 0 : share;
            range = bit ? share : range - share;
            for (; range < UNIT; range *= BASE) {
                shift();
            }
            return bit;
        }

        private void shift() {
            if (isAtEnd()) {
                throw Refusal.of("challenge.damaged");
            }
            offset = offset * BASE + (taken < digits.size() ? digits.get(taken) : 0);
            taken++;
        }

        /** Whether a writer that had come this far would have written just these digits. */
        boolean isAtEnd() {
            return taken == digits.size() + WINDOW - 1;
        }
    }
}
