package dev.snakekit.core;

/**
 * The bonus food on the board, at one tick. Immutable.
 *
 * @param cell where it lies
 * @param kind its position in {@link BonusRules#kinds()}
 * @param points what eating it scores
 * @param ticksLeft on how many more ticks it can be eaten; at least 1
 */
public record Bonus(Cell cell, int kind, int points, int ticksLeft) {}
