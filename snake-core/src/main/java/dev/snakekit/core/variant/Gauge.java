package dev.snakekit.core.variant;

import dev.snakekit.core.text.PlainText;

/**
 * A figure that a variant keeps and the status line shows, such as health. It starts at 0. Keep it in a constant.
 *
 * @param name its label, cut to one line of 20 characters
 * @param perPlayer whether each player has its own; otherwise player 0's stands for the game
 * @param drain how much it falls by itself on each tick, down to 0
 */
public record Gauge(String name, boolean perPlayer, int drain) {
    /** Makes the name safe to show. */
    public Gauge {
        name = PlainText.of(name, 20);
    }

    /** A gauge that changes only when it is set. */
    public Gauge(String name, boolean perPlayer) {
        this(name, perPlayer, 0);
    }
}
