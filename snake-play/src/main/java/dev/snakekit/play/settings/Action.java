package dev.snakekit.play.settings;

import dev.snakekit.core.Direction;
import java.util.Optional;

/** What a letter key can be bound to. */
public enum Action {
    /** Steer up. */
    UP('w'),
    /** Steer right. */
    RIGHT('d'),
    /** Steer down. */
    DOWN('s'),
    /** Steer left. */
    LEFT('a'),
    /** Pause or resume. */
    PAUSE('p'),
    /** Hand the snake to the autopilot, or take it back. */
    AUTOPILOT('t'),
    /** Play again after a game. */
    RETRY('r'),
    /** Save and quit. */
    QUIT('q');

    private final char usualKey;

    Action(char usualKey) {
        this.usualKey = usualKey;
    }

    int usualKey() {
        return usualKey;
    }

    Optional<Direction> direction() {
        return compareTo(LEFT) <= 0 ? Optional.of(Direction.valueOf(name())) : Optional.empty();
    }
}
