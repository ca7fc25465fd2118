package dev.snakekit.play.text;

/**
 * How a character is drawn. A colour is {@link #DEFAULT}, one of the terminal's numbered colours from 0 to 255, or
 * {@link #RGB} plus {@code 0xRRGGBB}. Immutable.
 *
 * @param foreground the colour of the character
 * @param background the colour behind it
 * @param bold whether it is heavy
 * @param reverse whether the two colours change places
 */
public record Pen(int foreground, int background, boolean bold, boolean reverse) {
    /** The terminal's own colour. */
    public static final int DEFAULT = -1;

    /** Marks a colour given as red, green and blue; every such colour is at least this. */
    public static final int RGB = 1 << 24;

    Pen bolder() {
        return new Pen(foreground, background, true, reverse);
    }

    Pen reversed() {
        return new Pen(foreground, background, bold, true);
    }
}
