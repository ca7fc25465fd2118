/** Times the windows' frames, and makes the pictures for the README. */
@NullMarked
package dev.snakekit.bench.frame;

import org.jspecify.annotations.NullMarked;
