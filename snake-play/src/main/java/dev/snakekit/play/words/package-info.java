/** The texts that a player sees, and the bundles that they come from. Not exported. */
@NullMarked
package dev.snakekit.play.words;

import org.jspecify.annotations.NullMarked;
