/** One game as it is played: who steers, when ticks fall, and what moves between them. */
@NullMarked
package dev.snakekit.play.match;

import org.jspecify.annotations.NullMarked;
