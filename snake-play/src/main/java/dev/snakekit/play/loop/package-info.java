/** The turn queue and the pacing, for a game loop that does its own drawing. The arcade plays by the same two. */
@NullMarked
package dev.snakekit.play.loop;

import org.jspecify.annotations.NullMarked;
