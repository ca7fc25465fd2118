/**
 * Snake in a window, without a toolkit. A frontend gives a {@link dev.snakekit.play.pixel.PixelView} its events and
 * implements {@link dev.snakekit.play.pixel.Painter}.
 *
 * <p>Each frame is a list of drawings, which are values. Only where that list differs from the last one are pixels
 * worked out again. Shapes are filled here, so that every toolkit shows the same picture and has only to copy the parts
 * that changed and to set the text.
 */
@NullMarked
package dev.snakekit.play.pixel;

import org.jspecify.annotations.NullMarked;
