package dev.snakekit.core.engine;

import java.util.List;

/**
 * The rules, in the numbers that a tick needs. Immutable.
 *
 * @param food how much food is kept on the board
 * @param goal the score that wins, or 0
 * @param lastTick the tick on which time is up
 * @param variants how many there are
 * @param numbers how many numbers the variants keep, their gauges included
 * @param itemCodes what each kind of item shows in the {@link Grid}
 */
public record EngineRules(
        Terrain terrain,
        PlayableCells playable,
        Seats seats,
        int players,
        boolean solidTail,
        boolean allowsTurningBack,
        int food,
        int growth,
        int pointsPerFood,
        BonusSupply.Schedule bonus,
        int goal,
        long lastTick,
        int variants,
        int numbers,
        List<Byte> itemCodes) {}
