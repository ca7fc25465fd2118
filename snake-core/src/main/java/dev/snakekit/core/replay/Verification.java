package dev.snakekit.core.replay;

import dev.snakekit.core.GameView;
import java.util.Optional;

/**
 * What playing a replay's moves again gave. The game is no longer stepped, so one thread at a time may read it.
 *
 * @param game the game after the last move that could be played
 * @param mismatch how that differs from the replay's claim, in one line; empty if it does not
 */
public record Verification(GameView game, Optional<String> mismatch) {
    /** Whether the moves give the claimed result. */
    public boolean holds() {
        return mismatch.isEmpty();
    }
}
