/** Snake in Swing. To embed it, start with {@link dev.snakekit.swing.SnakePanel}. */
@NullMarked
package dev.snakekit.swing;

import org.jspecify.annotations.NullMarked;
