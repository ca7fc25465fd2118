/**
 * The text renderer: lays a scene out in character cells. A frontend implements
 * {@link dev.snakekit.play.text.TextGrid} and hands it to a {@link dev.snakekit.play.text.TextView}.
 */
@NullMarked
package dev.snakekit.play.text;

import org.jspecify.annotations.NullMarked;
