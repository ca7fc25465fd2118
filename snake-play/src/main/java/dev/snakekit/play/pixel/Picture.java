package dev.snakekit.play.pixel;

import java.util.List;

/**
 * A frame. Its pixels belong to the renderer, which paints the next frame into the same array until the size changes;
 * read them only on the toolkit's thread.
 *
 * @param pixels opaque 0xAARRGGBB, row by row
 * @param width in device pixels; at least 1
 * @param height in device pixels; at least 1
 * @param labels all the text, which lies over the pixels
 * @param changes the only places where pixels or text differ from the previous frame; they may overlap
 */
@SuppressWarnings("ArrayRecordComponent") // Copying the pixels would cost more than drawing the frame.
public record Picture(int[] pixels, int width, int height, List<Label> labels, List<Box> changes) {}
