package dev.snakekit.play.pixel;

/**
 * One line of plain text, to be set over the pixels in the {@linkplain Painter#setFont painter's font}. Immutable.
 *
 * @param text its characters, never markup
 * @param x where it starts, in device pixels
 * @param baseline what it stands on, in device pixels
 * @param size the font's size, in device pixels
 * @param bold its weight
 * @param colour as 0xAARRGGBB
 * @param bounds the pixels that it may touch
 */
public record Label(String text, int x, int baseline, double size, boolean bold, int colour, Box bounds) {}
