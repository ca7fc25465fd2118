package dev.snakekit.core.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each player of a game its start: a fixed one, one dealt by the seed, or a random one. Immutable. */
public final class Seats {
    /** A fixed start. */
    public record Seat(int head, int heading, int length) {}

    /** A hexadecimal digit for each player, from the right: player n has start n. */
    private static final int IN_ORDER = 0x76543210;

    private final Seat[] fixed;
    private final boolean dealt;
    private final @Nullable StartDraw draw;

    /** Takes a start for each player, or else none and the way to draw one. */
    public Seats(List<Seat> fixed, boolean dealt, @Nullable StartDraw draw) {
        this.fixed = fixed.toArray(new Seat[0]);
        this.dealt = dealt;
        this.draw = draw;
    }

    /** Seeds the generator, and lays each snake on its start. */
    void layOut(SnakeState[] snakes, SplitMix64 random, long seed) {
        if (draw != null) {
            random.seed(seed);
            draw.layOut(snakes[0], random);
            return;
        }
        int order = deal(random, seed);
        random.seed(seed);
        for (int player = 0; player < fixed.length; player++) {
            Seat seat = fixed[digit(order, player)];
            snakes[player].reset(seat.head(), seat.heading(), seat.length());
        }
    }

    /** Which of the fixed starts that player has in the game with that seed. */
    public int startOf(int player, long seed) {
        return digit(deal(new SplitMix64(), seed), player);
    }

    /** The starts' order, shuffled with draws of its own so that a replay with fixed starts gives the same food. */
    private int deal(SplitMix64 random, long seed) {
        int order = IN_ORDER;
        random.seed(~seed);
        for (int last = dealt ? fixed.length - 1 : 0; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int difference = digit(order, last) ^ digit(order, other);
            order ^= (difference << (4 * last)) | (difference << (4 * other));
        }
        return order;
    }

    private static int digit(int order, int player) {
        return order >>> (4 * player) & 15;
    }
}
