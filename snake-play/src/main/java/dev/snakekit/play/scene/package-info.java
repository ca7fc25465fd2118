/** What is shown, by meaning. Screens write scenes and renderers read them. All are immutable. */
@NullMarked
package dev.snakekit.play.scene;

import org.jspecify.annotations.NullMarked;
