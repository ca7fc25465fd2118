package dev.snakekit.play.screen;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.play.scene.Icon;
import dev.snakekit.play.scene.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The bursts of colour that celebrate a filled board. */
final class Fireworks {
    private static final int BURSTS = 90;
    private static final long SPACING = TimeUnit.MILLISECONDS.toNanos(45);
    private static final long LIFE = TimeUnit.MILLISECONDS.toNanos(700);

    private Fireworks() {}

    /** That motion with the bursts on show so many nanoseconds after the end. */
    static Motion addTo(Motion motion, Board board, long age) {
        if (age >= BURSTS * SPACING + LIFE) {
            return motion;
        }
        List<Motion.Effect> effects = new ArrayList<>(motion.effects());
        for (int burst = 0; burst < BURSTS; burst++) {
            double progress = (double) (age - burst * SPACING) / LIFE;
            if (progress >= 0 && progress < 1) {
                // Steps of these shares of the sides spread evenly, with no visible pattern.
                Cell cell = new Cell(
                        (int) (burst * 0.7549 % 1 * board.width()), (int) (burst * 0.5698 % 1 * board.height()));
                effects.add(new Motion.Effect(Icon.ofBonus(burst), cell, 0, progress));
            }
        }
        return new Motion(motion.glide(), effects, motion.panelEntrance(), true);
    }
}
