/**
 * Battlesnake. {@link dev.snakekit.battlesnake.Ruleset} gives its rules, and {@link dev.snakekit.battlesnake.Request}
 * turns what a referee sends into a game. {@link dev.snakekit.battlesnake.BotServer} makes a bot an entrant, and {@link
 * dev.snakekit.battlesnake.RemoteSnake} makes an entrant a bot.
 */
@NullMarked
package dev.snakekit.battlesnake;

import org.jspecify.annotations.NullMarked;
