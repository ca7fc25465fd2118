package dev.snakekit.play.text;

/**
 * Character cells that keep what is put in them, as a terminal's do. A {@link TextView} puts only the cells that have
 * changed, each once a frame and in reading order, on the thread that calls it.
 */
@FunctionalInterface
public interface TextGrid {
    /**
     * Shows one character.
     *
     * @param column from 0 at the left
     * @param row from 0 at the top
     * @param glyph a printable character, with any combining marks; never a control character
     * @param width the columns it covers, 1 or 2, all within the grid
     * @param pen its colours
     */
    void put(int column, int row, String glyph, int width, Pen pen);
}
