/**
 * Saved games and high scores, kept in any {@link dev.snakekit.play.data.StorageTree}. Nothing here touches a
 * file or starts a thread, so it also runs where there are none.
 */
@NullMarked
package dev.snakekit.play.data;

import org.jspecify.annotations.NullMarked;
