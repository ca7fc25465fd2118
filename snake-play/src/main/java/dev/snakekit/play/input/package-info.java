/** What a frontend reports: keys, pointer and window events, with no meaning attached; and its clipboard. */
@NullMarked
package dev.snakekit.play.input;

import org.jspecify.annotations.NullMarked;
