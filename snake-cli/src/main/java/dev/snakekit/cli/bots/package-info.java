/** The bots that {@code --bot} can name. */
@NullMarked
package dev.snakekit.cli.bots;

import org.jspecify.annotations.NullMarked;
