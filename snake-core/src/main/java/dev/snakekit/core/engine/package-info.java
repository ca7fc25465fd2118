/**
 * A game's state, and the {@code Tick} that changes it. All is in numbers: a cell is an index into the {@code Terrain},
 * and a direction is counted clockwise from the top. It knows no public type, and calls variants through {@code Hooks}.
 * Not exported.
 */
@NullMarked
package dev.snakekit.core.engine;

import org.jspecify.annotations.NullMarked;
