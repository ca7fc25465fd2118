/** Each screen, written once as a scene, and the stack that holds them. */
@NullMarked
package dev.snakekit.play.screen;

import org.jspecify.annotations.NullMarked;
