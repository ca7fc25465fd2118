package dev.snakekit.play.scene;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * The status line.
 *
 * @param stats the figures, most important first; a renderer short of room drops the last
 * @param hint the mode or the keys that matter now; dropped before any figure
 * @param progress how far a replay has come, from 0 to 1
 * @param brief the figures in less room, for a renderer that cannot show all of {@code stats}
 * @param controls buttons for what keys do now, for a renderer whose player may have no keyboard
 */
public record Status(List<Stat> stats, String hint, OptionalDouble progress, List<Stat> brief, List<Control> controls) {
    /** No status line: the board takes its room. */
    public static final Status NONE = new Status(List.of(), "", OptionalDouble.empty());

    /** A status line whose figures have no shorter form. */
    public Status(List<Stat> stats, String hint, OptionalDouble progress) {
        this(stats, hint, progress, stats);
    }

    /** A status line with no controls. */
    public Status(List<Stat> stats, String hint, OptionalDouble progress, List<Stat> brief) {
        this(stats, hint, progress, brief, List.of());
    }

    /** This one with those controls. */
    public Status with(List<Control> buttons) {
        return new Status(stats, hint, progress, brief, buttons);
    }

    /**
     * A figure with its name, such as "Score" and "12".
     *
     * @param label its name
     * @param value the figure
     * @param player the snake it belongs to in a game of several, whose colour and pattern are shown with it
     */
    public record Stat(String label, String value, OptionalInt player) {
        /** A figure that belongs to no snake in particular. */
        public Stat(String label, Object value) {
            this(label, value.toString(), OptionalInt.empty());
        }
    }
}
