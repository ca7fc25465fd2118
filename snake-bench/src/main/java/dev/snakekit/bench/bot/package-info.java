/** Measures how well, and how quickly, the built-in bots play. */
@NullMarked
package dev.snakekit.bench.bot;

import org.jspecify.annotations.NullMarked;
