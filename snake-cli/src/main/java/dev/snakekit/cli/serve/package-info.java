/** {@code snake serve}: a bot as a Battlesnake. */
@NullMarked
package dev.snakekit.cli.serve;

import org.jspecify.annotations.NullMarked;
