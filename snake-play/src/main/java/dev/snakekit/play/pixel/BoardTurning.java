package dev.snakekit.play.pixel;

import dev.snakekit.core.Board;
import java.util.function.Predicate;

/** Which boards a window of this size, in the toolkit's pixels, shows on their side. */
record BoardTurning(double width, double height) implements Predicate<Board> {
    /** Turning must make cells at least this many times as large. */
    private static final double WORTHWHILE = 1.15;

    /** About the share of a phone's length that figures and controls leave to the board. */
    private static final double FREE = 0.76;

    /** A desktop's wide window never turns a board, as its player can make it taller. A sideways phone does. */
    @Override
    public boolean test(Board board) {
        boolean upright = height > width;
        boolean sidewaysPhone = height < PixelRenderer.NARROW && width > 1.6 * height;
        double across = upright ? width : FREE * width;
        double down = upright ? FREE * height : height;
        double asWritten = Math.min(across / board.width(), down / board.height());
        double turned = Math.min(across / board.height(), down / board.width());
        return (upright || sidewaysPhone) && turned >= WORTHWHILE * asWritten;
    }
}
