/** Measures the frontends as whole processes. */
@NullMarked
package dev.snakekit.bench.frontend;

import org.jspecify.annotations.NullMarked;
