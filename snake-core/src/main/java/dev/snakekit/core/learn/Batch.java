package dev.snakekit.core.learn;

/**
 * The caller's arrays, which each step of an {@link Environment} fills: game after game, with no gaps. Take them from
 * {@link Environment#newBatch()}, or bring your own.
 *
 * @param observations {@link Environment#observationSize()} codes a game, as {@code GameView.observe} writes them
 * @param headings the ordinal of the direction that each snake faces
 * @param masks {@link Environment#actions()} values a game: true for the safe actions or, if none is, for all
 * @param rewards what the step earned
 * @param terminated whether the step ended the episode by the rules, so that no more reward could have come
 * @param truncated whether it only ran out of time, so that the observation still has a value
 */
@SuppressWarnings("ArrayRecordComponent") // It names arrays that are meant to be written, and is no value.
public record Batch(
        byte[] observations,
        byte[] headings,
        boolean[] masks,
        float[] rewards,
        boolean[] terminated,
        boolean[] truncated) {}
