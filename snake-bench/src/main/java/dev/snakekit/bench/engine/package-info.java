/** Benchmarks of the engine, through its public API. */
@NullMarked
package dev.snakekit.bench.engine;

import org.jspecify.annotations.NullMarked;
