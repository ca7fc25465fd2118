/** How the autopilot plays, which docs/bots.md explains. Not exported. */
@NullMarked
package dev.snakekit.core.bot.autopilot;

import org.jspecify.annotations.NullMarked;
