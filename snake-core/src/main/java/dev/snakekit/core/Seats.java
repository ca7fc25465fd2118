package dev.snakekit.core;

import dev.snakekit.core.engine.PlayableCells;
import dev.snakekit.core.engine.SplitMix64;
import dev.snakekit.core.engine.StartDraw;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each player of a game its start: a fixed one, one dealt by the seed, or a random one. Immutable. */
final class Seats {
    /** A hexadecimal digit for each player, from the right: player n has start n. */
    private static final int IN_ORDER = 0x76543210;

    private final List<Start> starts;
    private final int[] heads;
    private final boolean dealt;
    private final @Nullable StartDraw draw;

    /** With no starts, {@code random} says how one is drawn. Throws if it fits nowhere. */
    Seats(Board board, PlayableCells playable, List<Start> starts, boolean dealt, @Nullable RandomStart random) {
        this.starts = starts;
        this.heads = Starts.heads(board, starts);
        this.dealt = dealt;
        this.draw = starts.isEmpty() && random != null ? drawFor(board, playable, random) : null;
    }

    private static StartDraw drawFor(Board board, PlayableCells playable, RandomStart start) {
        int[] headings = start.headings().stream().mapToInt(Direction::ordinal).toArray();
        StartDraw draw = new StartDraw(board.terrain, playable, start.length(), start.margin(), headings);
        if (!draw.fits()) {
            throw new IllegalArgumentException("a random start of length " + start.length() + " with a margin of "
                    + start.margin() + " does not fit the " + board + " board");
        }
        return draw;
    }

    /** Seeds the generator, and lays each snake on its start. */
    void layOut(Snake[] snakes, SplitMix64 random, long seed) {
        if (draw != null) {
            random.seed(seed);
            int drawn = draw.draw(random);
            snakes[0].reset(drawn / 4, drawn % 4, draw.length());
            return;
        }
        int order = deal(random, seed);
        random.seed(seed);
        for (int player = 0; player < heads.length; player++, order >>>= 4) {
            Start start = starts.get(order & 15);
            snakes[player].reset(heads[order & 15], start.heading().ordinal(), start.length());
        }
    }

    List<Start> starts(long seed) {
        List<Start> seated = new ArrayList<>();
        for (int order = deal(new SplitMix64(), seed); seated.size() < starts.size(); order >>>= 4) {
            seated.add(starts.get(order & 15));
        }
        return List.copyOf(seated);
    }

    /** The starts' order, shuffled with draws of its own so that a replay with fixed starts gives the same food. */
    private int deal(SplitMix64 random, long seed) {
        int order = IN_ORDER;
        random.seed(~seed);
        for (int last = dealt ? heads.length - 1 : 0; last > 0; last--) {
            int other = random.nextInt(last + 1);
            int difference = ((order >>> (4 * last)) ^ (order >>> (4 * other))) & 15;
            order ^= (difference << (4 * last)) | (difference << (4 * other));
        }
        return order;
    }
}
