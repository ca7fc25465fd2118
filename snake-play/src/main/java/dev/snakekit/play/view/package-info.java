/** What the pixel and the text renderer share. */
@NullMarked
package dev.snakekit.play.view;

import org.jspecify.annotations.NullMarked;
