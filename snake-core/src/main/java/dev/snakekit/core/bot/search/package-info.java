/** The path finding that the built-in bots share. Not exported. */
@NullMarked
package dev.snakekit.core.bot.search;

import org.jspecify.annotations.NullMarked;
