/** The flags of {@code snake} itself, which plays. */
@NullMarked
package dev.snakekit.cli.play;

import org.jspecify.annotations.NullMarked;
