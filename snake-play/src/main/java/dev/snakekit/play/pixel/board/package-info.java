/** Draws the board and what is on it. */
@NullMarked
package dev.snakekit.play.pixel.board;

import org.jspecify.annotations.NullMarked;
