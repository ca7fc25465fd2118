/** Benchmarks of reading, verifying and seeking replays. */
@NullMarked
package dev.snakekit.bench.replay;

import org.jspecify.annotations.NullMarked;
