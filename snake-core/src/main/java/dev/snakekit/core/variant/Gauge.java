package dev.snakekit.core.variant;

import dev.snakekit.core.text.PlainText;

/**
 * A figure that a variant keeps and the status line shows, such as health. It starts at 0. Keep it in a constant.
 *
 * @param name its label, cut to one line of 20 characters
 * @param perPlayer whether each player has its own; otherwise player 0's stands for the game
 */
public record Gauge(String name, boolean perPlayer) {
    /** Makes the name safe to show. */
    public Gauge {
        name = PlainText.of(name, 20);
    }
}
