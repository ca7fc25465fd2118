/** {@code snake simulate}: lets bots play many games with no display, and reports the results. */
@NullMarked
package dev.snakekit.cli.simulate;

import org.jspecify.annotations.NullMarked;
