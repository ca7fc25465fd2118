/** The state behind the screens: what the host asked for, the settings, the game in hand and its saves. */
@NullMarked
package dev.snakekit.play.session;

import org.jspecify.annotations.NullMarked;
