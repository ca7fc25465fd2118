package dev.snakekit.core;

import dev.snakekit.core.engine.BonusSupply;
import dev.snakekit.core.text.Require;
import java.util.List;

/**
 * When bonus food appears and what it is worth. A bonus adds points and no length. Immutable.
 *
 * @param period a bonus appears on every tick that is a multiple of this
 * @param lifetime for how many ticks after that it can be eaten; no more than the period
 * @param kinds what can appear: 1 to 16 kinds
 */
public record BonusRules(int period, int lifetime, List<Kind> kinds) {
    /** Every 120 ticks, for 70 ticks: 2, 3, 4, 5 or 10 points, with chances of 30, 20, 20, 20 and 10 %. */
    public static final BonusRules STANDARD = new BonusRules(
            120, 70, List.of(new Kind(30, 2), new Kind(20, 3), new Kind(20, 4), new Kind(20, 5), new Kind(10, 10)));

    /**
     * One kind of bonus.
     *
     * @param weight its chance, as a share of the weights of all kinds
     * @param points what eating it scores
     */
    public record Kind(int weight, int points) {
        /** Checks the values. */
        public Kind {
            Require.between("bonus weight", weight, 1, 1_000_000);
            Require.between("bonus points", points, 0, 1_000_000);
        }
    }

    /** Checks the values. */
    public BonusRules {
        Require.between("bonus period", period, 1, Integer.MAX_VALUE);
        Require.between("bonus lifetime", lifetime, 1, period);
        Require.between("number of bonus kinds", kinds.size(), 1, 16);
        kinds = List.copyOf(kinds);
    }

    BonusSupply.Schedule schedule() {
        return new BonusSupply.Schedule(
                period,
                lifetime,
                kinds.stream().map(Kind::weight).toList(),
                kinds.stream().map(Kind::points).toList());
    }
}
