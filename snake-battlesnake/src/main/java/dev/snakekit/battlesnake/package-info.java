/**
 * Battlesnake. {@link dev.snakekit.battlesnake.Ruleset} gives its rules, and {@link dev.snakekit.battlesnake.Request}
 * turns what a referee sends into a game.
 */
@NullMarked
package dev.snakekit.battlesnake;

import org.jspecify.annotations.NullMarked;
