/**
 * The files that Snake keeps for a user: settings, high scores, saved games and levels. Each is written under a
 * temporary name and moved into place, so a file is always whole, and several programs can share one folder.
 */
@NullMarked
package dev.snakekit.play.store;

import org.jspecify.annotations.NullMarked;
