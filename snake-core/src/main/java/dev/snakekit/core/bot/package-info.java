/**
 * Programs that steer a snake: the {@link dev.snakekit.core.bot.Bot} interface, the {@link
 * dev.snakekit.core.bot.Autopilot} for a lone snake and the {@link dev.snakekit.core.bot.Rival}s for versus play. They
 * are deterministic and use only the engine's public API.
 */
@NullMarked
package dev.snakekit.core.bot;

import org.jspecify.annotations.NullMarked;
