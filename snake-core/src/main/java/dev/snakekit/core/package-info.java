/**
 * The rules of Snake. Build {@link dev.snakekit.core.Rules}, start a {@link dev.snakekit.core.Game} and step it.
 *
 * <p>Everything here counts ticks, never time. The same rules, seed and moves give the same game on every JVM.
 */
@NullMarked
package dev.snakekit.core;

import org.jspecify.annotations.NullMarked;
