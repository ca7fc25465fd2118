/** The opponents for versus play. Not exported. */
@NullMarked
package dev.snakekit.core.bot.rival;

import org.jspecify.annotations.NullMarked;
