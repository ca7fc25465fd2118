/** What a player can choose, the same in the menu, the flags and the settings file. */
@NullMarked
package dev.snakekit.play.settings;

import org.jspecify.annotations.NullMarked;
