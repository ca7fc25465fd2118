/** {@code snake tournament}: bots play each other, and are rated. */
@NullMarked
package dev.snakekit.cli.tournament;

import org.jspecify.annotations.NullMarked;
