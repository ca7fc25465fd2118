/** The application, {@code Arcade}, and the seam through which a {@code Frontend} runs it. */
@NullMarked
package dev.snakekit.play;

import org.jspecify.annotations.NullMarked;
