package dev.snakekit.core;

import java.util.List;

/**
 * A named board with the places where snakes begin. Immutable.
 *
 * @param name what players call it
 * @param author who made it, or empty
 * @param board its size, edges, obstacles and portals
 * @param starts at least one; a game takes as many as it has players
 */
public record Level(String name, String author, Board board, List<Start> starts) {
    /** Checks that there is a start. Whether the starts fit is checked when rules are built. */
    public Level {
        starts = List.copyOf(starts);
        if (starts.isEmpty()) {
            throw new IllegalArgumentException("a level needs a start");
        }
    }
}
