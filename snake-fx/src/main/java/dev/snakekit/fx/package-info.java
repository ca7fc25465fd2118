/** Snake in JavaFX. To embed it, start with {@link dev.snakekit.fx.SnakePane}. */
@NullMarked
package dev.snakekit.fx;

import org.jspecify.annotations.NullMarked;
