package dev.snakekit.core.learn;

/**
 * What a step earns: the sum of the parts that apply.
 *
 * @param point for each point scored
 * @param tick for every step
 * @param loss for dying, or for the game being won by another
 * @param win for winning
 */
public record Rewards(float point, float tick, float loss, float win) {
    /** 1 a point, -1 for a loss and 1 for a win. */
    public static final Rewards STANDARD = new Rewards(1, 0, -1, 1);
}
