/** Shapes, colours and text in an array of pixels. It knows nothing of Snake. */
@NullMarked
package dev.snakekit.play.pixel.raster;

import org.jspecify.annotations.NullMarked;
