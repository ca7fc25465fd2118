/** Measures each frontend from outside, as a whole process. {@code snake-bench/frontends} runs it. */
@NullMarked
package dev.snakekit.bench.frontend;

import org.jspecify.annotations.NullMarked;
