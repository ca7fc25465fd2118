package dev.snakekit.play.scene;

import dev.snakekit.core.Cell;
import java.util.List;

/**
 * Where animations stand. A renderer that shows whole cells ignores it. Reduced motion is always {@link #STILL}.
 *
 * @param glide how far snakes have moved from the previous tick's cells (0) to the field's (1)
 * @param effects what happened a moment ago
 * @param panelEntrance how far the panel has appeared, from 0 to 1
 * @param animating whether any of this changes as time passes, so that further frames are worth drawing
 */
public record Motion(double glide, List<Effect> effects, double panelEntrance, boolean animating) {
    /** Nothing moves. */
    public static final Motion STILL = new Motion(1, List.of(), 1, false);

    /**
     * A brief effect of eating, breaking, jumping or crashing.
     *
     * @param icon what was eaten or broke, {@link Icon#PORTAL} or {@link Icon#CRASH}
     * @param cell where; off the board for a crash into an edge
     * @param points what it scored
     * @param progress from 0 to 1; it is negative while the head still glides towards the food, which the field no
     *     longer holds
     */
    public record Effect(Piece icon, Cell cell, int points, double progress) {}
}
