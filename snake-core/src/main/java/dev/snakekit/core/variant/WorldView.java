package dev.snakekit.core.variant;

import dev.snakekit.core.GameView;

/** A game as one variant reads it: all that a bot sees, and the variant's own numbers. */
public interface WorldView extends GameView {
    /** In place of a cell or a player. */
    int NONE = -1;

    /** How many numbers of its own a variant has in each game. */
    int SLOTS = 32;

    /** One of the variant's own numbers. All are 0 when a game begins. */
    int state(int slot);
}
