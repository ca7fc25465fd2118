/** The game's sounds as samples, and the seam through which they are played. */
@NullMarked
package dev.snakekit.play.sound;

import org.jspecify.annotations.NullMarked;
