/** Draws what surrounds and covers the board: the status bar, panels and menus. */
@NullMarked
package dev.snakekit.play.pixel.panel;

import org.jspecify.annotations.NullMarked;
