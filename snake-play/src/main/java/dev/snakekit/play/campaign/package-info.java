/** Levels played in order, for stars. */
@NullMarked
package dev.snakekit.play.campaign;

import org.jspecify.annotations.NullMarked;
