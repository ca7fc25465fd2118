/** Which game each date gives. */
@NullMarked
package dev.snakekit.play.daily;

import org.jspecify.annotations.NullMarked;
