package dev.snakekit.play.pixel.board;

import dev.snakekit.core.Board;
import dev.snakekit.core.Cell;
import dev.snakekit.core.Direction;
import dev.snakekit.play.field.Segments;
import dev.snakekit.play.scene.Figure;

/** The cells that a snake touches during one tick, head first, and the way it went into each. */
final class SnakePath {
    final Figure figure;
    final Segments body;
    final SnakeColours colours;

    SnakePath(Board board, Figure figure, PixelPalette palette, boolean hasRivals) {
        this.figure = figure;
        // One that died among rivals blocks nothing.
        boolean faded = hasRivals && figure.crash().isPresent();
        this.colours = palette.snake(figure.player(), figure.kind(), faded);
        this.body = Segments.of(board, figure);
    }

    int size() {
        return body.size() + figure.vacated().size();
    }

    Cell cell(int index) {
        return body.cell(index);
    }

    Direction in(int index) {
        return body.in(index);
    }

    Direction out(int index) {
        return body.in(Math.max(index - 1, 0));
    }

    /** Where the head is, as a position between indices. */
    double head(double glide) {
        return figure.moved() && size() > 1 ? 1 - glide : 0;
    }

    double tail(double glide) {
        return body.size() - 1 + figure.vacated().size() * (1 - glide);
    }

    /** The column of the gliding head's middle, in cells from the board's edge. */
    double headX(double glide) {
        return cell(0).x() + 0.5 - head(glide) * in(0).dx();
    }

    double headY(double glide) {
        return cell(0).y() + 0.5 - head(glide) * in(0).dy();
    }

    /** The first index that looks the same all through the tick. */
    int firstSettled() {
        return Math.min(BodySegment.SETTLED + 1, size());
    }

    /** One past the last such index. */
    int endOfSettled() {
        return Math.max(firstSettled(), body.size() - BodySegment.SETTLED);
    }
}
