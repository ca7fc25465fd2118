package dev.snakekit.play.settings;

import dev.snakekit.core.Board;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of a board; smaller boards compare first.
 *
 * @param width its columns
 * @param height its rows
 */
public record Size(int width, int height) implements Comparable<Size> {
    static Size of(Board board) {
        return new Size(board.width(), board.height());
    }

    static Size parse(String text) {
        Matcher size = Pattern.compile("([0-9]{1,9}) *[xX×*] *([0-9]{1,9})").matcher(text);
        if (!size.matches()) {
            throw new IllegalArgumentException("size must be WIDTHxHEIGHT, such as 20x16, not '" + text + "'");
        }
        return new Size(
                Option.number("board width", size.group(1), Board.MIN_SIDE, Board.MAX_SIDE),
                Option.number("board height", size.group(2), Board.MIN_SIDE, Board.MAX_SIDE));
    }

    @Override
    public int compareTo(Size other) {
        int byArea = Integer.compare(width * height, other.width * other.height);
        return byArea != 0 ? byArea : Integer.compare(width, other.width);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
