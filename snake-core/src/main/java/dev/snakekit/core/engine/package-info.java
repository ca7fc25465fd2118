/**
 * The data structures of a game: grid, bodies, food and generator. They deal in numbers alone: a cell is an index into
 * the {@code Terrain}, and a direction is counted clockwise from the top. Not exported.
 */
@NullMarked
package dev.snakekit.core.engine;

import org.jspecify.annotations.NullMarked;
